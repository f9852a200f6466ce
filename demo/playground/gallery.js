import { codeBox } from './code-box.js';
import { find } from './dom.js';
import { followSwatches, inLook } from './looks.js';
import { addModes } from './mode-tabs.js';

const code = find('.code pre');
const snippet = code.textContent;
const showCode = codeBox(find('.code'));

for (const card of document.querySelectorAll('[data-game]')) addModes(card);
followSwatches(() => {
  showCode(inLook(snippet));
  // The tag comes last, and is what has changed.
  code.scrollTop = code.scrollHeight;
});

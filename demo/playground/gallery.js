import { codeBox } from './code-box.js';
import { find } from './dom.js';
import { addModes } from './mode-tabs.js';

for (const card of document.querySelectorAll('[data-game]')) addModes(card);
codeBox(find('.code'))(find('.code pre').textContent);

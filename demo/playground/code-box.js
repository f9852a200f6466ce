import { make } from './dom.js';

/** Splitting by it leaves plain text, a tag's name and a value in turn. */
const TOKENS = /((?<=<\/?)[a-z-]+)|("[^"]*")/;
const KINDS = [undefined, 'tag', 'value'];

const coloured = (code) =>
  code.split(TOKENS).map((text = '', index) => {
    const className = KINDS[index % KINDS.length];
    return className && text ? make('span', { className }, text) : text;
  });

/** A style's rules would bury the tags, so each gets one line. Splitting by it leaves markup and rules in turn. */
const RULES = /(?<=<style>\n)([^]*\n)(?= *<\/style>)/;

const shown = (code) =>
  code.split(RULES).flatMap((text, index) => (index % 2 ? make('span', { className: 'rules' }, text) : coloured(text)));

/** Works the Copy button of a `.code` box. Returns a function that shows other code in it. */
export function codeBox(box) {
  const [pre, button, status] = ['pre', '.copy', '[role=status]'].map((selector) => box.querySelector(selector));
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(pre.textContent);
      status.textContent = 'Copied';
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      getSelection().selectAllChildren(pre);
      status.textContent = 'Selected: copy it';
    }
  });
  return (code) => {
    if (code !== pre.textContent) status.textContent = '';
    pre.replaceChildren(...shown(code));
    button.disabled = !code;
  };
}

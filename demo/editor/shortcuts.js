/** By the letter on the key, or by its place on a keyboard without Latin letters. */
const letterOf = ({ key, code }) => (/^\p{ASCII}+$/u.test(key) ? key : code.replace('Key', '')).toLowerCase();

/** Works the usual keys for undo and redo, except in a text field, which has its own. */
export function listenForShortcuts(draft) {
  addEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.target.matches('input')) return;
    const letter = letterOf(event);
    if (letter === 'z' && !event.shiftKey) draft.undo();
    else if (letter === 'z' || (letter === 'y' && event.ctrlKey)) draft.redo();
    else return;
    event.preventDefault();
  });
}

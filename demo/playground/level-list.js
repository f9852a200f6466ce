import { find, make, setValue } from './dom.js';
import { startersOf } from './modes.js';
import { queryOf } from './setup.js';

/** A row for each level: its label, and its attributes as in HTML. Returns the list, and a function to refresh it. */
export function levelList(setup, onChange) {
  const rows = make('ol');
  const add = make('button', { type: 'button', id: 'add-level' }, 'Add a level');
  const editor = make('a', { className: 'button', hidden: setup.game.tag !== 'stone-match' }, 'Edit the boards');
  const node = make('div', { id: 'levels' }, rows, make('p', { className: 'row' }, add, editor));

  function row(index) {
    const name = `level ${index + 1}`;
    const label = make('input', { ariaLabel: `Label of ${name}`, placeholder: 'Label' });
    const source = make('textarea', { ariaLabel: `Attributes of ${name}`, spellcheck: false, autocapitalize: 'off' });
    const remove = make('button', { type: 'button', className: 'quiet', ariaLabel: `Remove ${name}` }, 'Remove');
    const problem = make('p', { className: 'problem', id: `problem-level-${index}`, ariaLive: 'polite' });
    source.setAttribute('aria-describedby', problem.id);
    remove.addEventListener('click', () => {
      setup.levels.splice(index, 1);
      onChange();
      if (!remove.isConnected) (setup.levels.length ? add : node.closest('form').elements.levels).focus();
    });
    const oninput = () => {
      setup.levels[index] = { label: label.value, source: source.value };
      onChange({ isTyping: true });
    };
    return make('li', { oninput }, label, remove, source, problem);
  }

  add.addEventListener('click', () => {
    setup.levels.push({ label: '', source: setup.levels.at(-1).source });
    onChange();
    rows.lastChild.firstChild.focus();
  });

  function show(reviewed) {
    const { levels } = setup;
    node.hidden = !levels.length;
    editor.href = `editor.html${queryOf(setup)}`;
    // The site's own link takes along levels that the visitor has worked on, and no others.
    const isOwn =
      !editor.hidden && levels.length && JSON.stringify(levels) !== JSON.stringify(startersOf(setup.game.tag));
    find('.masthead [href*="editor.html"]').href = isOwn ? editor.href : 'editor.html';
    while (rows.children.length > levels.length) rows.lastChild.remove();
    levels.forEach((level, index) => {
      const [label, , source, problem] = (rows.children[index] ?? rows.appendChild(row(index))).children;
      setValue(label, level.label);
      setValue(source, level.source);
      problem.textContent = reviewed.levels[index].problem ?? '';
      source.ariaInvalid = problem.textContent ? 'true' : null;
    });
  }
  return { node, show };
}

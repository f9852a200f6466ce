import { codeBox } from '../playground/code-box.js';
import { find, make, press, setValue } from '../playground/dom.js';
import { snippetOf } from '../playground/markup.js';
import { startersOf } from '../playground/modes.js';
import { Preview } from '../playground/preview.js';
import { review } from '../playground/review.js';
import { queryOf } from '../playground/setup.js';
import { paintableBoard } from './board.js';
import { Draft } from './draft.js';
import { SIDES, TILES, writeLayout } from './layout.js';
import { BLANK, attributesOf, gridOf, isUntouched, withAttributes, withGrid, withSize } from './levels.js';
import { listenForShortcuts } from './shortcuts.js';
import { PAINTING_MS, WinRate } from './win-rate.js';

const KINDS = [4, 5, 6, 7];

const { elements: fields } = find('#rules');
const showCode = codeBox(find('.code'));
const preview = new Preview(find('#game'));
const winRate = new WinRate();
const draft = new Draft(update);
let brush = '~';
let painting;
/** One visit to a text field, all of whose typing is one step. */
let typing;

const currentGrid = () => gridOf(draft.level, draft.setup.settings);

const showGrid = paintableBoard(find('#board'), (places, drag) => {
  const grid = currentGrid();
  if (places.every(([row, column]) => grid[row][column] === brush)) return;
  for (const [row, column] of places) grid[row][column] = brush;
  draft.edit(withGrid(draft.level, grid), drag);
});

/** A live region speaks each time that it is written to. */
function setText(selector, text) {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

/** An error changes no button's width, since a row that wraps would move the board in the middle of a drag. */
function showLevels(levels) {
  const row = find('#levels');
  while (row.children.length > levels.length) row.lastChild.remove();
  levels.forEach(({ problem }, index) => {
    const button = row.children[index] ?? row.appendChild(make('button', { onclick: () => draft.show(index) }));
    button.textContent = `${index + 1} ${draft.levels[index].label}`;
    button.title = problem ?? '';
    button.classList.toggle('faulty', !!problem);
  });
  press(row.children, row.children[draft.current]);
}

function showFields(grid, { options }) {
  const own = attributesOf(draft.level);
  setValue(fields.label, draft.level.label);
  setValue(fields.columns, String(grid[0].length));
  setValue(fields.rows, String(grid.length));
  setValue(fields.kinds, String(options?.kinds ?? ''));
  for (const name of ['moves', 'goals', 'stars']) setValue(fields[name], own.get(name) ?? '');
  fields.moves.placeholder = options?.moves ?? '';
  fields.goals.placeholder = /[~=#%P]/.test(writeLayout(grid)) ? 'Clear the board' : 'score 5000';
}

/** The code would lack a level that has an error, so there is none until every level is sound. */
function showMarkup(reviewed) {
  const faulty = reviewed.levels.flatMap(({ problem }, at) => (problem ? `Level ${at + 1}: ${problem}.` : []));
  // A page that grew shorter could scroll the board from under the brush.
  find('.code').style.minHeight = faulty.length ? `${find('.code').offsetHeight}px` : '';
  setText('#unfinished', faulty.length ? ['There is no code to copy until this is fixed.', ...faulty].join('\n') : '');
  showCode(faulty.length ? '' : snippetOf(reviewed));
}

function update() {
  const { setup } = draft;
  const reviewed = review(setup);
  const level = reviewed.levels[draft.current];
  const accepted = new Map([...reviewed.accepted, ...(level.attributes ?? [])]);
  const grid = currentGrid();
  showLevels(reviewed.levels);
  showGrid(grid);
  showFields(grid, level);
  showMarkup(reviewed);
  // Attributes that could not even be read have no field here.
  setText('#problem', level.options ? (level.problem ?? '') : `${level.problem}. Fix it in the playground.`);
  setText('#news', draft.news);
  setText('#warning', draft.warning);
  find('#undo').ariaDisabled = String(!draft.canUndo);
  find('#redo').ariaDisabled = String(!draft.canRedo);
  find('#to-playground').href = `play.html${queryOf(setup)}`;
  find('#site-playground').href = `play.html${isUntouched(setup.levels) ? '' : queryOf(setup)}`;
  find('#game').inert = !!level.problem;
  winRate.measure(level, accepted.get('seed'));
  clearTimeout(painting);
  painting = setTimeout(() => {
    draft.keepAddress();
    if (!level.problem) void preview.show({ ...reviewed, accepted, levels: [], isOn: () => false });
  }, PAINTING_MS);
}

function brushButton([mark, name]) {
  const tile = make('span', { className: 'tile' });
  tile.dataset.mark = mark;
  const button = make('button', { value: mark, ariaPressed: String(mark === brush) }, tile, name);
  button.addEventListener('click', () => {
    brush = mark;
    press(find('#brushes').children, button);
  });
  return button;
}

function editedBy({ name, value }) {
  const { level } = draft;
  if (name === 'label') return { ...level, label: value };
  if (name !== 'columns' && name !== 'rows') return withAttributes(level, { [name]: value });
  return withSize(level, currentGrid(), Number(fields.columns.value), Number(fields.rows.value));
}

find('#brushes').append(...Object.entries(TILES).map(brushButton));
for (const [name, values] of Object.entries({ columns: SIDES, rows: SIDES, kinds: KINDS }))
  fields[name].append(...values.map((value) => new Option(value)));

find('#rules').addEventListener('submit', (event) => event.preventDefault());
find('#rules').addEventListener('focusin', (event) => (typing = event));
find('#rules').addEventListener('input', ({ target }) =>
  draft.edit(editedBy(target), target.matches('input') && typing),
);
find('#use-stars').addEventListener('click', () => {
  // The button is about to be disabled.
  find('#balance').focus();
  draft.edit(withAttributes(draft.level, { stars: winRate.stars.join(' ') }));
});
find('#add').addEventListener('click', () => draft.add([BLANK]));
find('#examples').addEventListener('click', () => draft.addExamples(startersOf('stone-match')));
find('#remove').addEventListener('click', () => draft.remove());
find('#undo').addEventListener('click', () => draft.undo());
find('#redo').addEventListener('click', () => draft.redo());
// Browsers limit how often an address may change, so it is not kept in step with each cell of a drag.
for (const type of ['click', 'change']) addEventListener(type, () => draft.keepAddress());
listenForShortcuts(draft);
update();
draft.keepAddress();

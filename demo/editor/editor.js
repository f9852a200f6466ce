import { codeBox } from '../playground/code-box.js';
import { find, make, press, setValue } from '../playground/dom.js';
import { attributeText, snippetOf } from '../playground/markup.js';
import { Preview } from '../playground/preview.js';
import { review } from '../playground/review.js';
import { addStarterLevels, attributesIn, queryOf, readSetup } from '../playground/setup.js';
import { paintableBoard } from './board.js';
import { SIDES, TILES, readLayout, resized, writeLayout } from './layout.js';
import { WinRate } from './win-rate.js';

/** How long the bot and the game wait for the next stroke. */
const PAINTING_MS = 200;
const KINDS = [4, 5, 6, 7];

const query = new URLSearchParams(location.search);
query.set('game', 'stone-match');
const setup = readSetup(query);
if (!setup.levels.length) addStarterLevels(setup);
setup.settings.set('rules', 'quest');

const { elements: fields } = find('#rules');
const showCode = codeBox(find('.code'));
const preview = new Preview(find('#game'));
const winRate = new WinRate();
let current = 0;
let brush = '~';
let painting;

const ownAttributes = () => attributesIn(setup.levels[current].source) ?? new Map();

function currentGrid() {
  const all = new Map([...setup.settings, ...ownAttributes()]);
  if (all.has('layout')) return readLayout(all.get('layout'));
  return resized([], Number(all.get('columns')) || 8, Number(all.get('rows')) || 8);
}

/** Sets attributes of the level on the board. Empty text takes one away. */
function change(values) {
  const attributes = ownAttributes();
  for (const [name, value] of Object.entries(values)) {
    if (value) attributes.set(name, value);
    else attributes.delete(name);
  }
  setup.levels[current].source = attributeText(attributes);
  winRate.expire();
  update();
}

/** A layout gives the size itself. */
const changeGrid = (grid) => change({ layout: writeLayout(grid), columns: '', rows: '' });

const showGrid = paintableBoard(find('#board'), (row, column) => {
  const grid = currentGrid();
  if (grid[row][column] === brush) return;
  grid[row][column] = brush;
  changeGrid(grid);
});

function choose(index) {
  current = index;
  winRate.expire();
  update();
}

function showLevels(levels) {
  const row = find('#levels');
  while (row.children.length > levels.length) row.lastChild.remove();
  levels.forEach(({ problem }, index) => {
    const button = row.children[index] ?? row.appendChild(make('button', { onclick: () => choose(index) }));
    button.textContent = `${index + 1} ${setup.levels[index].label}${problem ? ' (left out)' : ''}`;
  });
  press(row.children, row.children[current]);
  find('#remove').disabled = levels.length === 1;
}

function showFields(grid, { options }) {
  const own = ownAttributes();
  setValue(fields.label, setup.levels[current].label);
  setValue(fields.columns, String(grid[0].length));
  setValue(fields.rows, String(grid.length));
  setValue(fields.kinds, String(options?.kinds ?? ''));
  for (const name of ['moves', 'goals', 'stars']) setValue(fields[name], own.get(name) ?? '');
  fields.moves.placeholder = options?.moves ?? '';
  fields.goals.placeholder = /[~=#%P]/.test(writeLayout(grid)) ? 'Clear the board' : 'score 5000';
}

function tryOut(reviewed, level) {
  const accepted = new Map([...reviewed.accepted, ...(level.attributes ?? [])]);
  history.replaceState(null, '', queryOf(setup));
  winRate.measure(level, accepted.get('seed'));
  find('#game').inert = !!level.problem;
  if (!level.problem) void preview.show({ ...reviewed, accepted, levels: [], isOn: () => false });
}

function update() {
  const reviewed = review(setup);
  const level = reviewed.levels[current];
  const grid = currentGrid();
  showLevels(reviewed.levels);
  showGrid(grid);
  showFields(grid, level);
  showCode(snippetOf(reviewed));
  find('#problem').textContent = level.problem ?? '';
  find('#to-playground').href = `play.html${queryOf(setup)}`;
  clearTimeout(painting);
  painting = setTimeout(tryOut, PAINTING_MS, reviewed, level);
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

find('#brushes').append(...Object.entries(TILES).map(brushButton));
for (const [name, values] of Object.entries({ columns: SIDES, rows: SIDES, kinds: KINDS }))
  fields[name].append(...values.map((value) => new Option(value)));

find('#rules').addEventListener('submit', (event) => event.preventDefault());
find('#rules').addEventListener('input', ({ target: { name, value } }) => {
  if (name === 'columns' || name === 'rows')
    return changeGrid(resized(currentGrid(), Number(fields.columns.value), Number(fields.rows.value)));
  if (name !== 'label') return change({ [name]: value });
  setup.levels[current].label = value;
  update();
});
find('#use-stars').addEventListener('click', () => {
  fields.stars.focus();
  change({ stars: winRate.stars.join(' ') });
});
find('#add').addEventListener('click', () => {
  setup.levels.push({ label: '', source: `moves="20" kinds="5" layout="${writeLayout(resized([], 7, 7))}"` });
  choose(setup.levels.length - 1);
});
find('#remove').addEventListener('click', () => {
  setup.levels.splice(current, 1);
  choose(Math.min(current, setup.levels.length - 1));
});
choose(0);

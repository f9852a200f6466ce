import { make } from '../playground/dom.js';
import { TILES } from './layout.js';

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** In pixels, and well under the size of a cell. */
const SAMPLE_GAP = 6;

/** A quick pointer reports places that are cells apart, so the way between them is filled in. */
function pointsBetween(from, to) {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_GAP) || 1;
  const along = (axis, index) => from[axis] + ((to[axis] - from[axis]) * (index + 1)) / count;
  return Array.from({ length: count }, (_, index) => [along('x', index), along('y', index)]);
}

/**
 * Makes a grid paintable by pointer and keys. `onPaint` gets places as `[row, column]`, and the drag that they are part
 * of. Returns a function that shows rows of marks on the grid.
 */
export function paintableBoard(board, onPaint) {
  const placeOf = (cell) => [[...board.children].indexOf(cell.parentNode), [...cell.parentNode.children].indexOf(cell)];
  const isCell = (node) => node?.role === 'gridcell' && board.contains(node);
  let drag;

  function moveTo(cell, options) {
    board.querySelector('[tabindex="0"]').tabIndex = -1;
    cell.tabIndex = 0;
    cell.focus(options);
  }

  /** A finger's events keep their first target, so cells are found by their places. */
  function dragTo(event) {
    const cells = pointsBetween(drag.last, event)
      .map((point) => document.elementFromPoint(...point))
      .filter(isCell);
    drag.last = event;
    if (!cells.length) return;
    moveTo(cells.at(-1), { preventScroll: true });
    onPaint(cells.map(placeOf), drag);
  }

  board.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    board.setPointerCapture(event.pointerId);
    drag = { pointerId: event.pointerId, last: event };
    dragTo(event);
  });
  board.addEventListener('pointermove', (event) => event.pointerId === drag?.pointerId && dragTo(event));
  // Otherwise a quick stroke ends in a fling that moves nothing, and Chromium spends the next tap on stopping it.
  board.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  board.addEventListener('lostpointercapture', ({ target }) => target === board && (drag = undefined));
  // A screen reader clicks without a pointer.
  board.addEventListener('click', ({ target, detail }) => !detail && isCell(target) && onPaint([placeOf(target)]));
  board.addEventListener('keydown', (event) => {
    const [row, column] = placeOf(event.target);
    const step = STEPS[event.key];
    if (step) moveTo(board.children[row + step[0]]?.children[column + step[1]] ?? event.target);
    else if (event.key === ' ' || event.key === 'Enter') onPaint([[row, column]]);
    else return;
    event.preventDefault();
  });

  function layOut(grid) {
    const cell = () => make('div', { role: 'gridcell', className: 'tile', tabIndex: -1 });
    const hadFocus = board.contains(document.activeElement);
    board.replaceChildren(...grid.map((marks) => make('div', { role: 'row' }, ...marks.map(cell))));
    board.firstChild.firstChild.tabIndex = 0;
    if (hadFocus) board.firstChild.firstChild.focus({ preventScroll: true });
    board.style.setProperty('--columns', grid[0].length);
    board.style.setProperty('--rows', grid.length);
  }

  return (grid) => {
    if (board.children.length !== grid.length || board.firstChild.children.length !== grid[0].length) layOut(grid);
    for (const cell of board.querySelectorAll('.tile')) {
      const [row, column] = placeOf(cell);
      cell.dataset.mark = grid[row][column];
      cell.ariaLabel = `${String.fromCharCode(97 + column)}${grid.length - row}, ${TILES[cell.dataset.mark]}`;
    }
  };
}

import { make } from '../playground/dom.js';
import { TILES } from './layout.js';

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** Makes a grid paintable by pointer and keys. Returns a function that shows rows of marks on it. */
export function paintableBoard(board, onPaint) {
  const placeOf = (cell) => [[...board.children].indexOf(cell.parentNode), [...cell.parentNode.children].indexOf(cell)];
  const isCell = (node) => node?.role === 'gridcell';

  function moveTo(cell) {
    board.querySelector('[tabindex="0"]').tabIndex = -1;
    cell.tabIndex = 0;
    cell.focus({ preventScroll: true });
  }

  /** A finger's events keep their first target, so the cell is found by its place. */
  function paintUnder({ clientX, clientY }) {
    const cell = document.elementFromPoint(clientX, clientY);
    if (!isCell(cell)) return;
    moveTo(cell);
    onPaint(...placeOf(cell));
  }

  board.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    board.setPointerCapture(event.pointerId);
    paintUnder(event);
  });
  board.addEventListener('pointermove', (event) => board.hasPointerCapture(event.pointerId) && paintUnder(event));
  // A screen reader clicks without a pointer.
  board.addEventListener('click', ({ target, detail }) => !detail && isCell(target) && onPaint(...placeOf(target)));
  board.addEventListener('keydown', (event) => {
    const [row, column] = placeOf(event.target);
    const step = STEPS[event.key];
    if (step) moveTo(board.children[row + step[0]]?.children[column + step[1]] ?? event.target);
    else if (event.key === ' ' || event.key === 'Enter') onPaint(row, column);
    else return;
    event.preventDefault();
  });

  function layOut(grid) {
    const cell = () => make('div', { role: 'gridcell', className: 'tile', tabIndex: -1 });
    board.replaceChildren(...grid.map((marks) => make('div', { role: 'row' }, ...marks.map(cell))));
    board.firstChild.firstChild.tabIndex = 0;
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

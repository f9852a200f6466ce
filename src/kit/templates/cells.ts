import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Control } from '../controls.js';
import { clamp } from '../drawing.js';
import type { Box, Cell } from '../geometry.js';
import { ARROW_KEYS } from '../key-names.js';
import { isSimulated } from '../simulated.js';
import type { Stage } from '../stage.js';
import { placeOver } from './place.js';

/** A board of cells, with a keyboard cursor, which screen readers can explore. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** The area that the cells divide evenly. By default, the whole board. */
  readonly box?: Box;
  /** What a screen reader says of the cell. */
  label(cell: Cell): string;
  selected?(cell: Cell): boolean;
  /** The mouse or the keyboard's cursor has come to a cell, or with null the mouse has left. */
  hover?(cell: Cell | null): unknown;
  /** The cell was clicked, tapped or chosen by key. */
  activate(cell: Cell): unknown;
}

export type GridStage = Pick<Stage, 'cursor' | 'size' | 'interactive' | 'busy' | 'refresh' | 'text'>;

export const boxOf = ({ size }: GridStage, { box }: Pick<Grid, 'box'>): Box => box ?? { x: 0, y: 0, ...size };

/** A grid as the kit works it. */
export interface Cells {
  readonly cursorId: string;
  /** Its keys, for the table of controls. */
  readonly controls: readonly Control[];
  /** The arrows may be taken, so only with Shift are they sure to move the cursor. */
  readonly needsShift?: boolean;
  /** Empty elements over the canvas's cells, which give each a name, a place and the keyboard's cursor. */
  template(cursorShown: boolean): TemplateResult;
  /** Returns whether the key was one that moves the cursor. */
  moveCursor(code: string): boolean;
  /** Activates the cell under the cursor. */
  confirm(): void;
}

const STEPS: Readonly<Record<string, readonly [columns: number, rows: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

const gridControls = (text: Stage['text']): Control[] => [
  { command: 'cursor', label: text('key-move'), keys: ARROW_KEYS, isFixed: true },
  { command: 'select', label: text('key-select'), keys: ['Enter', 'Space'], isFixed: true },
];

const cellId = ({ column, row }: Cell): string => `cell-${column}-${row}`;

/** A grid without `activate` is only to be read. */
export function cells(stage: GridStage, grid: Omit<Grid, 'activate'> & Partial<Grid>): Cells {
  const { columns, rows } = grid;
  const onBoard = (column: number, row: number) => ({
    column: clamp(column, 0, columns - 1),
    row: clamp(row, 0, rows - 1),
  });
  // The board may have shrunk since the cursor last moved.
  const cursor = onBoard(stage.cursor.column, stage.cursor.row);
  const cursorId = cellId(cursor);

  function activate(cell: Cell): void {
    stage.cursor = cell;
    grid.activate?.(cell);
    stage.refresh();
  }

  function cellElement(cell: Cell, cursorShown: boolean): TemplateResult {
    const id = cellId(cell);
    // A real pointer has already been through the view's gestures; only a simulated click is left to take.
    const onClick = (event: PointerEvent) => isSimulated(event) && stage.interactive && activate(cell);
    return html`
      <div
        role="gridcell"
        id=${id}
        class=${cursorShown && id === cursorId ? 'cursor' : ''}
        aria-label=${grid.label(cell)}
        aria-selected=${grid.selected?.(cell) ?? false}
        @click=${onClick}
      ></div>
    `;
  }

  return {
    cursorId,
    controls: grid.activate ? gridControls(stage.text) : [],
    template(cursorShown) {
      const line = (row: number) =>
        Array.from({ length: columns }, (_, column) => cellElement({ column, row }, cursorShown));
      const lines = () => Array.from({ length: rows }, (_, row) => html`<div role="row">${line(row)}</div>`);
      // While the picture catches up, the grid is marked as busy, and only its cursor needs to follow.
      const content = guard([stage.busy || {}, cursorShown && cursorId], lines);
      return html`<div class="cells" role="rowgroup" .style=${placeOver(boxOf(stage, grid), stage.size)}>${content}</div>`;
    },
    moveCursor(code) {
      const step = STEPS[code];
      if (!step) return false;
      stage.cursor = onBoard(cursor.column + step[0], cursor.row + step[1]);
      grid.hover?.(stage.cursor);
      stage.refresh();
      return true;
    },
    confirm: () => activate(cursor),
  };
}

import { outline, placed, type Piece } from './pieces.js';
import { RULE_SETS } from './rule-sets.js';
import type { Action, TetrisWellState } from './types.js';
import { EMPTY, entering, isFull, restRowOf, shifted, stamped, type Board, type Well } from './well.js';

/** The turns that reach each rotation, fewest first. */
const TURNS: Action[][] = [[], ['cw'], ['ccw'], ['cw', 'cw']];
const SIDES = [
  ['left', -1],
  ['right', 1],
] as const;

const HOLE_COST = 4;
const OVERFLOW_COST = 1000;

/** Four of Dellacherie's features: row transitions, column transitions, holes and the depth of wells. */
function roughness(board: Board, columns: number): number {
  // An empty row has two transitions, at the walls, so only those beyond two tell boards of different heights apart.
  let cost = -2 * board.length;
  for (let x = 0; x < columns; x++) {
    let isAboveFilled = false;
    let isCovered = false;
    let depth = 0;
    for (let y = board.length - 1; y >= 0; y--) {
      const row = board[y];
      const isFilled = row[x] !== EMPTY;
      if (isFilled !== isAboveFilled) cost++;
      isAboveFilled = isFilled;
      if (isFilled) {
        isCovered = true;
        depth = 0;
        continue;
      }
      const sides = Number(x === 0 || row[x - 1] !== EMPTY) + Number(x === columns - 1 || row[x + 1] !== EMPTY);
      depth = sides === 2 ? depth + 1 : 0;
      cost += sides + depth + (isCovered ? HOLE_COST : 0);
    }
    if (!isAboveFilled) cost++;
  }
  return cost;
}

/** How bad it is to lock a piece here: the board's roughness, plus the landing height, less the piece's own cleared bricks. */
function costOf(well: Well, piece: Piece): number {
  const { bricks, height } = outline(piece);
  const board = stamped(well, piece);
  const kept = board.filter((row) => !isFull(row));
  const lines = board.length - kept.length;
  const eroded = lines && lines * bricks.filter(([, up]) => isFull(board[piece.y + up])).length;
  const overflow = piece.y + height > well.rows ? OVERFLOW_COST : 0;
  return roughness(kept, well.columns) + piece.y + height / 2 - eroded + overflow;
}

/**
 * The actions that play the current piece: perhaps `hold`, then turns, then shifts, then `drop`.
 * Of equally good plans it takes the shortest, so asking again after each action never makes it dither.
 */
export function planPiece(state: TetrisWellState): Action[] {
  const { turn } = RULE_SETS[state.rules];
  let best: Action[] = [];
  let bestCost = Infinity;

  const weigh = (piece: Piece, actions: Action[]) => {
    const cost = costOf(state, placed(piece, piece.x, restRowOf(state, piece)));
    if (cost > bestCost || (cost === bestCost && actions.length >= best.length)) return;
    best = actions;
    bestCost = cost;
  };

  const explore = (start: Piece, opening: Action[]) => {
    for (const turns of start.kind === 'O' ? [[]] : TURNS) {
      const turned = turns.reduce<Piece | null>(
        (piece, action) => piece && turn(state, piece, action === 'cw' ? 1 : -1),
        start,
      );
      if (!turned) continue;
      weigh(turned, [...opening, ...turns]);
      for (const [action, across] of SIDES) {
        let actions = [...opening, ...turns];
        for (let piece = shifted(state, turned, across, 0); piece; piece = shifted(state, piece, across, 0)) {
          actions = [...actions, action];
          weigh(piece, actions);
        }
      }
    }
  };

  explore(state.piece, []);
  if (state.canHold) {
    const swapped = entering(state, { kind: state.hold ?? state.next[0].kind, rotation: 0 });
    const lowered = shifted(state, swapped, 0, -1);
    if (lowered) explore(lowered, ['hold']);
  }
  return [...best, 'drop'];
}

import { outline, placed, type Piece } from '../../logic/tetris-well/pieces.js';
import type { RuleSet } from '../../logic/tetris-well/rule-sets.js';
import type { LockCue, Side } from '../../logic/tetris-well/types.js';
import { entering, shifted, type Well } from '../../logic/tetris-well/well.js';

/** Two rotations that cover the same cells are the same place. */
const placeOf = (piece: Piece) => `${piece.x} ${[...outline(piece).bricks].sort().join()}`;

/** The fewest presses that bring a piece over its place in an open well: taps, quarter turns, and holds to a wall. */
function fewestPresses(well: Well, { turn }: RuleSet, goal: Piece): number {
  const wanted = placeOf(goal);
  const seen = new Set<string>();
  let reached = [entering(well, { kind: goal.kind, rotation: 0 })];
  let presses = 0;
  for (; reached.length && !reached.some((piece) => placeOf(piece) === wanted); presses++) {
    reached = reached
      .flatMap((piece) => [
        ...([1, -1] as const).flatMap((way) => [shifted(well, piece, way, 0), turn(well, piece, way)]),
        ...[0, well.columns - outline(piece).width].map((x) => placed(piece, x, piece.y)),
      ])
      .filter((piece): piece is Piece => !!piece && seen.size < seen.add(`${piece.x} ${piece.rotation}`).size);
  }
  return presses;
}

/** Counts presses beyond the fewest. A record holds steps and not presses, so only the view can. */
export class Finesse {
  faults = 0;
  #presses = 0;
  #isExcused = false;

  press(action: string): void {
    if (action === 'hold') this.#presses = 0;
    // A piece that is lowered may be on its way under an overhang.
    else if (action === 'down') this.#isExcused = true;
    else if (action !== 'drop') this.#presses++;
  }

  lock({ columns, rows, ruleSet }: Side, { piece, spin }: LockCue): void {
    const isJudged = this.#presses > 0 && !this.#isExcused && spin === 'none';
    if (isJudged)
      this.faults += Math.max(0, this.#presses - fewestPresses({ columns, rows, board: [] }, ruleSet, piece));
    this.#presses = 0;
    this.#isExcused = false;
  }
}

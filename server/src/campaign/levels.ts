import type { Board } from '../boards.js';
import { Refusal } from '../errors.js';
import { quote } from '../logic.js';
import type { Progress } from '../store/schema.js';

/** Each level with the player's stars on it. One that they have reached stays open, whatever is put before it. */
export function levelsFor({ levels }: Board, progress: readonly Progress[]) {
  const stars = levels.map(({ id }) => progress.find(({ level }) => level === id)?.stars);
  return levels.map(({ id, label, text, options }, index) => ({
    id,
    label,
    text,
    options,
    stars: stars[index] ?? 0,
    open: index === 0 || stars[index] !== undefined || Boolean(stars[index - 1]),
  }));
}

/** The level that is asked for, or else the first that is not won. Undefined on a board with no levels. */
export function chooseLevel(board: Board, progress: readonly Progress[], asked: unknown) {
  const levels = levelsFor(board, progress);
  if (asked == null) return levels.find(({ stars }) => !stars) ?? levels.at(-1);
  const level = levels.find(({ id }) => id === (typeof asked === 'number' ? String(asked) : asked));
  if (!level) throw new Refusal('bad-request', `This board has no level ${quote(asked)}`);
  return level;
}

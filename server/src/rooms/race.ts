import { leadOf, type Progress, type Result, type TetrisWellWorld } from '../logic.js';
import type { Run } from './run.js';
import { SideBySide } from './side-by-side.js';

/** It ends when every game has, and the rules' own measure ranks them. */
export class Race extends SideBySide {
  readonly #out = new Set<number>();

  giveUp(player: number): void {
    if (!this.runs[player].isOver) this.#out.add(player);
    this.review();
  }

  /** The figure that ranks the game. Where less of that is better, it is the score, or in Tetris the rows that are done. */
  override progressOf({ runner: { rules, world, ranking } }: Run): Progress {
    const figures: Record<string, unknown> = { ...rules.stats(world), score: world.score };
    const name = ranking?.name ?? 'score';
    const figure = figures[name] as number;
    if (!ranking?.lowerIsBetter) return { value: figure };
    if (name !== 'seconds') return { value: name === 'score' ? 0 : world.score, spent: figure };
    if (rules.name !== 'tetris-well') return { value: world.score };
    const { lines, garbageLeft, options } = world as TetrisWellWorld;
    const goal = options.lines || options.garbage;
    return { value: Math.min(goal, options.lines ? lines : goal - garbageLeft), goal };
  }

  protected review(): void {
    if (this.end || !this.runs.every((_, player) => this.#isDone(player))) return;
    const [first, second] = this.runs.flatMap((_, player) => (this.#placeOf(player) === 1 ? [player] : []));
    this.finish(second === undefined && !this.#out.has(first) ? first : null, 'finished');
  }

  protected details(player: number) {
    const { result } = this.runs[player].runner;
    return {
      isDone: this.#isDone(player),
      result: result && { outcome: result.outcome, measure: result.measure },
      place: this.#placeOf(player),
    };
  }

  #isDone(player: number): boolean {
    return this.#out.has(player) || this.runs[player].isOver;
  }

  #placeOf(player: number): number {
    return 1 + this.runs.filter((_, other) => this.#leadOf(other, player) > 0).length;
  }

  /** Whoever gave up is last. Finished games that the measure cannot tell apart, and those under way, go by their progress. */
  #leadOf(player: number, other: number): number {
    const [own, theirs] = [player, other].map((each) => this.runs[each]);
    const [result, theirResult] = [own, theirs].map(({ runner }) => runner.result);
    const byStaying = Number(this.#out.has(other)) - Number(this.#out.has(player));
    if (byStaying || (result?.measure && theirResult?.measure))
      return byStaying || leadOf(result as Result, theirResult as Result);
    const hasCrossed = (each: Result | null) => Number(!!each?.measure?.lowerIsBetter);
    return hasCrossed(result) - hasCrossed(theirResult) || this.progressOf(own).value - this.progressOf(theirs).value;
  }
}

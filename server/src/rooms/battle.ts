import type { Step, TetrisWellWorld } from '../logic.js';
import { SideBySide } from './side-by-side.js';

/** Tetris between two people. Whoever's well lasts for more ticks wins, however late the news of it comes. */
export class Battle extends SideBySide {
  readonly #rulings: (Step | undefined)[] = [];

  giveUp(player: number, reason: string): void {
    this.#rule(player, 'lose', reason);
    this.#rule(1 - player, 'win', reason);
    this.finish(1 - player, reason);
  }

  protected review(player: number, now: number): void {
    const world = this.runs[player].runner.world as TetrisWellWorld;
    // The rules take two digits, and more lines than that would make no difference.
    if (world.outgoing)
      this.runs[1 - player].given.push({ action: `garbage ${Math.min(99, world.outgoing)}`, at: now });
    world.outgoing = 0;

    const [first, second] = this.runs;
    const lead = first.runner.ticks - second.runner.ticks;
    const loser = lead < 0 ? 0 : 1;
    if (lead && this.runs[loser].isOver) {
      this.#rule(1 - loser, 'win', 'opponent-top-out');
      this.finish(1 - loser, 'top-out');
    } else if (!lead && first.isOver && second.isOver) {
      for (const each of [0, 1]) this.#rule(each, 'draw', 'top-out');
      this.finish(null, first.runner.world.ending?.reason === 'time' ? 'time' : 'both-out');
    }
  }

  protected details(player: number) {
    return { isDone: !!this.end || this.runs[player].isOver, ruling: this.#rulings[player] };
  }

  /** A game that has ended with another outcome by now is taken back to the tick before. */
  #rule(player: number, outcome: string, reason: string): void {
    const { runner, isOver } = this.runs[player];
    if (runner.world.ending?.outcome !== outcome)
      this.#rulings[player] = [runner.ticks - Number(isOver), `ruling ${outcome} ${reason}`];
  }
}

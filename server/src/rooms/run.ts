import { Refusal } from '../errors.js';
import { MAX_ACTIONS, MAX_TICKS, MOST_TICKS, Runner, TICKS_PER_SECOND } from '../logic.js';
import type { Play, Rules, Step, TableSetup } from '../logic.js';

/** A page's idea of the server's time is never ahead, but the clocks of two processes may disagree. */
const EARLY_TICKS = 2 * TICKS_PER_SECOND;

export const millisecondsOf = (ticks: number): number => Math.round((1000 * ticks) / TICKS_PER_SECOND);

export const outOfStep = (problem: string) => new Refusal('out-of-step', `The page and the server differ: ${problem}`);

/** One game as the server plays it. */
export class Run {
  readonly runner: Runner;
  readonly steps: Step[] = [];
  /** What the server has handed to its player, and when. */
  readonly given: { readonly action: string; readonly at: number }[] = [];

  constructor(rules: Rules, { options, revision }: TableSetup, seed: string) {
    this.runner = new Runner(rules, options, seed, { revision, room: 0 });
  }

  get isOver(): boolean {
    return !!this.runner.world.ending;
  }

  /** The steps that it does not have yet. Throws if they do not follow on from its own, or `elapsed` milliseconds cannot hold them. */
  newStepsIn({ from, steps, ticks }: Play, elapsed: number): readonly Step[] {
    const { runner } = this;
    const known = this.steps.slice(from, from + steps.length);
    if (from > this.steps.length) throw outOfStep(`steps ${this.steps.length} to ${from - 1} never came`);
    if (known.some(([tick, action], index) => tick !== steps[index][0] || action !== steps[index][1]))
      throw outOfStep('other steps were played first');
    const latest = Math.min((elapsed * TICKS_PER_SECOND) / 1000 + EARLY_TICKS, runner.ticks + MOST_TICKS, MAX_TICKS);
    if (ticks > (runner.hasClock ? latest : 0)) throw outOfStep(`tick ${ticks} has not come yet`);
    if (from + steps.length > MAX_ACTIONS) throw new Refusal('too-large', `A game may have ${MAX_ACTIONS} actions`);
    return steps.slice(known.length);
  }

  /** Throws `ActionError`. */
  act(action: string): void {
    this.steps.push([this.runner.ticks, this.runner.act(action)]);
  }
}

import { isActionError } from '../../logic/core/errors.js';
import { isGiven, type Step } from '../../logic/core/rooms.js';
import type { Runner } from '../../logic/core/runner.js';
import type { KnownRun, Showing, Unconfirmed } from './scene.js';

/** A rival's piece is seen to fall ten times a second, which keeps the record short. */
const RIVAL_TICKS = 6;

/** Knows how much of a run, and of its rival's, a game on this page has played. */
export class Follower {
  /** The run as this page has it, which may be ahead of the server. */
  readonly steps: Step[] = [];
  isRuled = false;
  readonly #run: KnownRun;
  readonly #rival?: KnownRun;
  #agreed = 0;
  #taken = 0;
  #rivalSteps = 0;
  #rivalTicks = 0;

  /** Brings a new game to where the server has it. Both wells of a battle go along together, as a replay will show them. */
  constructor(
    readonly runner: Runner,
    { run, rival, ruling }: Showing,
  ) {
    this.#run = run;
    this.#rival = rival;
    const until = ruling?.[0] ?? run.ticks;
    this.#play(run.steps.filter(([tick]) => tick <= until));
    this.#seek(until);
    if (ruling) this.rule(ruling, (action) => runner.act(action));
  }

  /** The server has played something else than this page has. */
  get hasStrayed(): boolean {
    for (; this.#agreed < Math.min(this.steps.length, this.#run.steps.length); this.#agreed++)
      if (String(this.steps[this.#agreed]) !== String(this.#run.steps[this.#agreed])) return true;
    return !!this.runner.world.ending && !this.isRuled && this.steps.length < this.#run.steps.length;
  }

  get isUpToDate(): boolean {
    return this.steps.length >= this.#run.steps.length && this.runner.ticks >= this.#run.ticks;
  }

  /** Plays on as an earlier page did, unless the game has taken another course since. */
  playOn({ from, steps }: Unconfirmed): void {
    const known = this.steps.slice(from);
    const fresh = steps.slice(known.length);
    const agrees = from <= this.steps.length && String(known) === String(steps.slice(0, known.length));
    try {
      if (agrees && fresh[0]?.[0] >= this.runner.ticks) this.#play(fresh);
    } catch (error) {
      if (!isActionError(error)) throw error;
    }
  }

  /** An action of the run has been played. */
  note(action: string): void {
    this.steps.push([this.runner.ticks, action]);
    if (this.#rival && isGiven(action)) this.#taken++;
  }

  /** The next action that the server has for this game now. `isPlayer` takes what it is handed, too. */
  nextAction(isPlayer: boolean): string | undefined {
    const step = this.#run.steps[this.steps.length];
    if (this.runner.world.ending) return undefined;
    if (step) return step[0] <= this.runner.ticks ? step[1] : undefined;
    return isPlayer ? this.#run.given[this.#taken] : undefined;
  }

  /** The actions that bring the rival's well as far as it is known, but not past this tick. */
  rivalMoves(until = this.runner.ticks): string[] {
    const rival = this.#rival;
    const moves: string[] = [];
    if (!rival || this.runner.world.ending) return moves;
    for (; rival.steps[this.#rivalSteps]?.[0] <= until; this.#rivalSteps++) {
      const [tick, action] = rival.steps[this.#rivalSteps];
      moves.push(`rival ${(this.#rivalTicks = tick)} ${action}`);
    }
    const known = Math.min(until, rival.ticks);
    if (known - this.#rivalTicks >= (until > this.runner.ticks ? 1 : RIVAL_TICKS))
      moves.push(`rival ${(this.#rivalTicks = known)}`);
    return moves;
  }

  /** Ends the game as the server has ruled, with the rival's well as it was left. */
  rule([, action]: Step, act: (action: string) => void): void {
    this.isRuled = true;
    for (const move of this.rivalMoves(Infinity)) this.runner.act(move);
    act(action);
  }

  #play(steps: readonly Step[]): void {
    for (const [tick, action] of steps) {
      this.#seek(tick);
      this.note(this.runner.act(action));
    }
  }

  #seek(tick: number): void {
    const { runner } = this;
    while (runner.ticks < tick && !runner.world.ending) {
      for (const move of this.rivalMoves()) runner.act(move);
      runner.advance(this.#rival ? 1 : tick - runner.ticks);
    }
  }
}

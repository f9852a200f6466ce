import { TICKS_PER_SECOND, type Measure } from '../logic/core/rules.js';
import type { Runner } from '../logic/core/runner.js';
import type { Choices } from './choices.js';
import type { Status } from './events.js';
import type { Attempt, Change, Feature, OptionChange, Request } from './feature.js';
import type { Game, Plan } from './game.js';
import { KINDS } from './kinds.js';
import type { SaveSlot } from './save-slot.js';
import { SavedData, type Found } from './saved-data.js';
import type { Session } from './session.js';
import type { Setup } from './setup.js';
import type { Environment, GameSpec } from './spec.js';

/** The most of a timed game that a crash can take. */
const SAVE_TICKS = 2 * TICKS_PER_SECOND;

interface Needs {
  readonly session: Pick<Session, 'game' | 'make' | 'put' | 'report'>;
  readonly storage: Environment['storage'];
  readonly rules: GameSpec['rules'];
  readonly choices: Choices;
  setup(): Setup;
}

/** Keeps the visitor's game, bests and choices in storage, and takes up what other tabs have saved. */
export class Saving implements Feature {
  /** Undefined where the element stores nothing. */
  data?: SavedData;
  /** The game that has just beaten the stored best. */
  newBest?: Game;
  readonly #needs: Needs;
  readonly #slots = new WeakMap<Runner, SaveSlot>();
  /** The game that was on the board when its place in storage changed. */
  #toMove?: Game;
  #savedPeriod = 0;

  constructor(needs: Needs) {
    const { choices } = (this.#needs = needs);
    choices.onChoose.subscribe((choice) => this.data?.keepChoice(choice));
    choices.onMute.subscribe(() => this.data?.keepMute());
  }

  /** The stored best under the options of the game on the board. */
  get best(): Measure | undefined {
    return this.data?.best(this.#needs.session.game.runner);
  }

  /** Saves the visitor's game, if it has changed. */
  save({ undermost }: Game): void {
    if (undermost.isUnderWay) this.#write(undermost);
  }

  /**
   * Takes up a newer save from another tab or element. Unless the visitor is `here`, it waits until it is in sight,
   * so that two tabs never both move for the computer.
   */
  catchUp({ status, runner }: Game, here = true): void {
    if (status === 'over' || !this.#slots.get(runner)?.isBehind) return;
    const game = this.#restore(here ? 'playing' : 'paused', true);
    if (game) game.resumesItself = !here && game.pace === 'turns';
  }

  /** The saved game that ended on this day, if there is one. */
  finishedOn(day: string): Game | undefined {
    const found = this.data?.finishedOn(day);
    return found && this.#needs.session.make(this.#planOf(found, 'over'));
  }

  supply(_: Plan, { prefersUnfinished }: Request): Plan | undefined {
    const found = prefersUnfinished ? this.data?.restore(false) : undefined;
    return found && this.#planOf(found, 'paused');
  }

  admit(_: Attempt, game: Game): undefined {
    this.catchUp(game);
  }

  committed(change: Change, game: Game): void {
    const { runner, day, deal } = game;
    const period = Math.floor(runner.ticks / SAVE_TICKS);
    if (change === 'put' && game.isOrWillBeCounted && !this.#slots.has(runner)) this.#giveSlot(game);
    if (change === 'options') this.#move(game.undermost);
    if (change === 'drop' || change === 'withdraw') {
      this.#slots.get(runner)?.discard();
      this.#slots.delete(runner);
    } else if (change === 'end') {
      // Stored at once, so that reloading while the dice tumble cannot take the roll back.
      if (game.isCounted && this.data?.keepIfBest(runner)) this.newBest = game;
      this.#write(game);
    } else if (
      ['put', 'leave', 'pause'].includes(change) ||
      // A reload must find the try or the deal that was spent on it.
      (change === 'start' && (day || deal)) ||
      (change === 'action' && game.pace === 'turns') ||
      (change === 'ticks' && period !== this.#savedPeriod)
    ) {
      this.#savedPeriod = period;
      this.save(game);
    }
  }

  /** A game belongs to the `persist` key that it was saved under, and passes to no other. */
  configure({ game, before, settings, isMoved }: OptionChange): boolean {
    const { session, storage, rules, choices, setup } = this.#needs;
    const key = setup().storageKey;
    if (key !== (this.data?.key ?? null))
      this.data =
        key === null ? undefined : new SavedData(key, { rules, choices, setup, storage, report: session.report });
    this.#toMove = isMoved ? game : undefined;
    const isOtherKey = before?.persist != null && settings.persist !== null && before.persist !== settings.persist;
    return isOtherKey || (isMoved && !!game?.isIdle && game.kind !== 'practice');
  }

  #write({ kind, runner }: Game): boolean {
    return KINDS[kind].isSaved && !!this.#slots.get(runner)?.save(runner);
  }

  #giveSlot(game: Game): void {
    if (this.data) this.#slots.set(game.runner, this.data.newSlot(game));
    else this.#slots.delete(game.runner);
  }

  /** Moves a game that has stayed on the board to its new place. A game that is saved there comes first. */
  #move(game: Game): void {
    const hasStayed = game === this.#toMove;
    this.#toMove = undefined;
    if (!hasStayed || !game.isCounted) return;
    this.save(game);
    // It keeps its old slot until then, so that it is not saved over the game that takes its place.
    if (this.#restore('paused', false)) return;
    const earlier = this.#slots.get(game.runner);
    this.#giveSlot(game);
    if (game.isUnderWay && this.#write(game)) earlier?.discard();
  }

  /** Puts the saved game on the board, if there is one. */
  #restore(status: Status, evenIfOver: boolean): Game | undefined {
    const { session } = this.#needs;
    const found = this.data?.restore(evenIfOver);
    const game = found && session.make(this.#planOf(found, status));
    if (game) session.put(() => game);
    return game;
  }

  #planOf([runner, slot]: Found, status: Status): Plan {
    const { day, deal } = slot;
    this.#slots.set(runner, slot);
    return { kind: deal ? 'dealt' : 'own', runner, status, day, deal };
  }
}

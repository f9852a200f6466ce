import { isUnderWay, kindOf, memberOf, sameValue, type LevelRequest, type LinkedGame } from '../../kit/widget/index.js';
import { leaveLevel } from '../../kit/widget/levels/index.js';
import { nextLevel, type Level } from './status.js';
import type { Setting, Visit } from './visit.js';

/** Keeps the game on one of the campaign's levels, under the server's options. */
export class Course {
  /** The game has had its chance to restore what was saved on the level that it was last on. */
  hasRestored = false;
  readonly #game: LinkedGame;
  readonly #visit: Visit;
  #setting?: Setting;
  /** Until the visitor chooses or plays a level, the game is on the first that is still to be won. */
  #isChosen = false;
  #messages?: object;

  constructor(game: LinkedGame, visit: Visit) {
    this.#game = game;
    this.#visit = visit;
  }

  get levelId(): string | undefined {
    return this.#setting?.id;
  }

  /** Follows the status. A game that has been dealt keeps its options, even if the owner has changed its level since. */
  follow(): void {
    const [game, { status, kept, isDealing }] = [this.#game, this.#visit];
    if (!status) return;
    this.#giveMessages(status.messages);
    if (!this.#setting && kept.setting) this.#set(kept.setting);
    if (isDealing && this.#setting && kindOf(game) === 'sample') this.#isChosen = true;
    if (this.#setting && (isDealing || !this.hasRestored || kindOf(game) !== 'sample')) return;
    const current = status.levels.find(({ id, open }) => open && id === this.levelId);
    const level = this.#isChosen && current ? current : (nextLevel(status) ?? current ?? status.levels[0]);
    if (level) this.#enter(level);
    else this.#set(status);
  }

  choose(level: Level): void {
    this.#isChosen = true;
    this.#goTo(level);
  }

  /** Goes to a link's level. Practice wins and opens nothing, so it may be on any, and the visitor's own level follows it. */
  answer({ record, isPractice }: LevelRequest): 'locked' | undefined {
    const fitting = this.#visit.status?.levels.filter(({ options }) => sameValue(options, record.options)) ?? [];
    const level = fitting.find(({ id }) => id === this.levelId) ?? fitting.find(({ open }) => open) ?? fitting[0];
    if (level && !level.open && !isPractice) return 'locked';
    if (level && level.id !== this.levelId) this.#goTo(level);
    if (level) this.#isChosen = !isPractice;
    return undefined;
  }

  /** Gives the game back as the page has it. */
  leave(): void {
    memberOf(this.#game, 'setLayer')('level', null);
    this.#giveMessages({});
  }

  #goTo(level: Level): void {
    const [game, left] = [this.#game, this.#setting];
    const ticket = isUnderWay(game) && memberOf(game, 'currentDeal')?.ticket;
    if (ticket && level.id === left?.id) return;
    if (kindOf(game) === 'practice') game.reset();
    leaveLevel(game, level.id !== left?.id);
    if (ticket && left?.id) this.#park(left.id, left.options);
    this.#enter(level);
    this.#visit.forgetGame();
    // Between two levels with the same options the game stays on the board, and it counts for the one that dealt it.
    if (left && ticket && ticket === memberOf(game, 'currentDeal')?.ticket) this.#set(left);
  }

  /** A game that was left on the level is saved under the options that the level had then. */
  #enter(level: Level): void {
    const { parked = {} } = this.#visit.kept;
    const options = Object.hasOwn(parked, level.id) && parked[level.id];
    if (options) {
      this.#set({ id: level.id, options });
      this.#park(level.id, undefined);
    }
    if (!options || kindOf(this.#game) === 'sample') this.#set(level);
  }

  #park(id: string, options: Setting['options'] | undefined): void {
    this.#visit.keep({ parked: { ...this.#visit.kept.parked, [id]: options } });
  }

  #set({ id, options }: Setting): void {
    const setting = { id, options };
    if (sameValue(setting, this.#setting)) return;
    this.#setting = setting;
    memberOf(this.#game, 'setLayer')('level', options);
    this.#visit.keep({ setting });
  }

  /** The page's own `messages` are left alone. */
  #giveMessages(messages: object): void {
    const game = this.#game;
    if (sameValue(messages, this.#messages ?? {}) || (game.messages && game.messages !== this.#messages)) return;
    this.#messages = messages;
    game.messages = Object.keys(messages).length ? messages : null;
  }
}

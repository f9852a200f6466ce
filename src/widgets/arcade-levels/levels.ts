import { html, nothing, type LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import {
  memberOf,
  Store,
  Widget,
  answerLevelRequests,
  browserStorage,
  button,
  hearEndings,
  icon,
  icons,
  isUnderWay,
  ref,
  sameValue,
  storedShape,
  themeStyles,
  whileConnected,
  widgetStyles,
  type CommonDetails,
  type DealCheck,
  type GameRecord,
  type LinkedGame,
  type Listen,
  type Loose,
  type Ref,
} from '../../kit/widget/index.js';
import { leaveLevel, levelFigure, levelMap, levelStyles, showLevel, titleOf } from '../../kit/widget/levels/index.js';
import { clashOf, seedClashOf, type Clash } from './clashes.js';
import { instructionOf, layerOf, readLevels, type Level } from './level.js';
import { messages, type Text } from './messages.js';
import { Progress } from './progress.js';
import { styles } from './styles.js';

/**
 * Leads a visitor through its `<arcade-level>` children, one game after another.
 *
 * @slot complete - Shown under the game once every level is won, and on each later visit under `persist`.
 * @csspart heading - The level's number, label and content, above the game.
 * @csspart complete - The box around the `complete` slot.
 * @csspart map - The box of all levels.
 * @csspart place - The landscape in the map, which scrolls sideways.
 * @csspart level - One level's button. It is also the part `won`, `open` or `locked`.
 * @cssstate complete - Every level is won.
 * @cssprop --arcade-map - Paints the map's landscape in shades of one colour.
 * @cssprop --arcade-star - A star that has been won.
 */
export class ArcadeLevels extends Widget<Text> {
  static override properties: PropertyDeclarations = { persist: {}, reward: {} };
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };
  static override styles = [themeStyles, widgetStyles, levelStyles, styles];

  /** A key under which progress is kept. A game with no `persist` of its own is saved under it too. Without it, progress is kept only where the game has `tries`. */
  declare persist?: string | boolean | null;

  /** Text to show once every level is won, in place of a `complete` slot. */
  declare reward?: string | null;

  readonly #states = this.attachInternals().states;
  readonly #heading: Ref = {};
  readonly #ending: Ref = {};
  /** Games that were left half way, for a visitor who has no `persist` to bring them back. */
  readonly #unfinished = new WeakMap<Element, GameRecord>();
  readonly #reported = new Set<string>();
  #levels: Level[] = [];
  #current?: Level;
  #progress = new Progress();
  #progressName?: string;
  /** Where spent tries are kept, what they have won is kept too. */
  #keyOfTries?: string;
  #hasJustWon = false;
  /** For screen readers: the level that the visitor has gone to, and what it asks. */
  #announcement = '';

  constructor() {
    super('arcade-levels', messages);
    whileConnected(this, (listen, window) => {
      const observer = new window.MutationObserver((changes) => {
        if (changes.some(({ target }) => target === this)) this.link.find();
        if (changes.some(({ target }) => target === this || target.parentNode === this)) this.requestUpdate();
      });
      observer.observe(this, { childList: true, subtree: true, attributes: true });
      listen(window, 'storage', () => this.requestUpdate());
      return () => observer.disconnect();
    });
  }

  /** The number of the level on the board, from 1; 0 until there is one. */
  get level(): number {
    return this.#levels.indexOf(this.#current as Level) + 1;
  }

  /** Goes on to the next level if it is open, as the built-in button does. */
  next(): void {
    const { level } = this;
    const levels = this.#levels;
    const following = levels[level] && this.#progress.isOpen(levels, level) ? levels[level] : undefined;
    const onward = following ?? levels.find((each) => this.#progress.starsOf(each) < 1);
    if (onward) return this.#choose(onward);
    if (this.ownerDocument.fullscreenElement) void this.ownerDocument.exitFullscreen();
    this.#ending.value?.focus();
  }

  /** @internal */
  protected override follow(game: LinkedGame, listen: Listen): () => void {
    hearEndings(game, listen, (detail) => this.#onOver(detail));
    listen(game, 'game-start', () => {
      this.#hasJustWon = false;
      this.requestUpdate();
    });
    this.#keyOfTries = (game.tries ? memberOf(game, 'storageKey') : null) ?? undefined;
    answerLevelRequests(game, listen, ({ record }) => this.#goToLevelOf(record));
    return () => memberOf(game, 'setLayer')('level', null);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { game } = this.link;
    const known = game ? (game.constructor as typeof LitElement).observedAttributes : [];
    const levels = (this.#levels = game ? readLevels(this, known, this.#pageHas('stars')) : []);
    const key = this.#key ?? this.#keyOfTries;
    const name = game && key !== undefined ? `arcade-elements:arcade-levels:${game.localName}:${key}` : undefined;
    if (name !== this.#progressName) {
      this.#progressName = name;
      this.#progress = new Progress(name ? new Store(name, storedShape, browserStorage, this.report) : undefined);
      this.#current = undefined;
    }
    this.#progress.refresh();
    const element = this.#current?.element;
    this.#setUp(levels.find((level) => level.element === element) ?? this.#progress.resumeAt(levels));
    this.#reportStrays();
  }

  protected override render(): unknown {
    const [levels, current, progress] = [this.#levels, this.#current, this.#progress];
    const { locale } = this;
    const { game } = this.link;
    const isComplete = progress.isComplete(levels);
    return this.themed(html`
      <div ${ref(this.#heading)} class="panel ${game && !this.contains(game) ? 'alone' : ''}" part="heading" ?hidden=${!current}>
        <p class="title">${current ? titleOf(locale, current, this.level - 1) : nothing}</p>
        <p dir="auto" ?hidden=${!current?.text}>${current?.text}</p>
        <slot name="level"></slot>
      </div>
      <p class="unseen" role="status">${this.#announcement}</p>
      <slot></slot>
      <div ${ref(this.#ending)} class="panel complete" part="complete" tabindex="-1" ?hidden=${!isComplete}>
        <p class="laurels">${[0, 1, 2].map(() => icon(icons.star))}</p>
        <slot name="complete">${isComplete ? this.reward?.trim() || locale.text('complete') : nothing}</slot>
      </div>
      ${current ? levelMap(progress.stopsOf(levels), this.level - 1, locale, (index) => this.#choose(levels[index])) : nothing}
    `);
  }

  protected override updated(): void {
    const [levels, current] = [this.#levels, this.#current];
    const slotOf = (child: Element) =>
      child.localName !== 'arcade-level' ? child.slot : child === current?.element ? 'level' : null;
    for (const slot of this.renderRoot.querySelectorAll('slot'))
      slot.assign(...[...this.children].filter((child) => slotOf(child) === slot.name));

    const isComplete = this.#progress.isComplete(levels);
    this.#states[isComplete ? 'add' : 'delete']('complete');
    const isLast = isComplete && this.level === levels.length;
    const { text } = this.locale;
    const onward = button(text(isLast ? 'finish' : 'next-level'), () => undefined, { primary: true, kind: 'wide' });
    this.inserts.stat(current && levelFigure(this.locale, this.level, levels.length));
    this.inserts.help(current && instructionOf(current));
    this.inserts.extra(current && this.#hasJustWon && onward, () => this.next());
  }

  /** Frameworks pass a bare `persist` as `true`. */
  get #key(): string | undefined {
    const { persist } = this;
    return persist === true ? '' : persist === false ? undefined : (persist ?? undefined);
  }

  /** Whether the page has set this option on the game itself. */
  #pageHas(name: string): boolean {
    const { game } = this.link;
    return !!game && memberOf(game, 'previewLayer')('level').given.includes(name);
  }

  readonly #checkDeal: DealCheck = (options, hasOwnSeed) => {
    const clash = this.#reportClash(options, hasOwnSeed, 'the dealer or score server gives');
    if (clash) throw new Error(clash);
  };

  /** Gives the game a level's attributes. */
  #setUp(level: Level | undefined): void {
    const persist = this.#pageHas('persist') ? undefined : this.#key;
    const { game } = this.link;
    if (game)
      memberOf(game, 'setLayer')('level', level ? { persist, ...layerOf(level), checkDeal: this.#checkDeal } : null);
    this.#current = level;
  }

  /** How a game differs from a level, if it does. `options` is undefined where they are the attributes' own. */
  #clashWith(level: Level, options: Loose | undefined, hasOwnSeed: boolean): Clash | undefined {
    return (options && clashOf(this.link.game as LinkedGame, level, options)) ?? seedClashOf(level, hasOwnSeed);
  }

  /** Returns the message, if the game is not the level's own. */
  #reportClash(options: Loose | undefined, hasOwnSeed: boolean, subject: string): string | undefined {
    const clash = this.#current && this.#clashWith(this.#current, options, hasOwnSeed);
    if (!clash) return undefined;
    const message = `Level ${this.level} has ${clash.own}, but ${subject} ${clash.other}`;
    this.report('bad-option', message);
    return message;
  }

  /** Goes to the level that a record is a game of, if the visitor may play it. */
  #goToLevelOf({ options, seed }: GameRecord): 'locked' | undefined {
    const levels = this.#levels;
    // A daily seed has the date after the level's own.
    const hasSeedOf = ({ attributes }: Level) => `${seed} `.startsWith(`${attributes.get('seed')} `);
    const fits = (level: Level) => !this.#clashWith(level, options, hasSeedOf(level));
    if (!this.#current || fits(this.#current)) return undefined;
    const found = levels.find((level, index) => this.#progress.isOpen(levels, index) && fits(level));
    if (found) this.#goTo(found);
    return !found && levels.some(fits) ? 'locked' : undefined;
  }

  #goTo(level: Level): void {
    const game = this.link.game as LinkedGame;
    const left = this.#current as Level;
    if (isUnderWay(game) && game.record) this.#unfinished.set(left.element, game.record);
    const before = game.status === 'over' ? null : game.record;
    leaveLevel(game, level !== left);
    this.#setUp(level);
    const kept = this.#unfinished.get(level.element);
    this.#unfinished.delete(level.element);
    if (before?.actions.length && sameValue(before, game.record)) game.reset();
    if (kept && this.#key === undefined && !sameValue(kept, game.record)) game.load(kept);
    this.#progress.keep(level);
    this.#announcement = `${titleOf(this.locale, level, this.level - 1)}. ${instructionOf(level)}`;
    this.#hasJustWon = false;
    this.requestUpdate();
  }

  #choose(level: Level): void {
    const game = this.link.game as LinkedGame;
    if (level !== this.#current || !isUnderWay(game)) this.#goTo(level);
    showLevel(game, this.updateComplete, this.contains(game) ? this.#heading.value : undefined);
  }

  #onOver(detail: CommonDetails['game-over']): void {
    const [levels, current, progress] = [this.#levels, this.#current, this.#progress];
    this.#hasJustWon =
      detail.outcome === 'win' && !this.#reportClash(detail.record?.options, true, 'the game that was won had');
    this.requestUpdate();
    if (!current || !this.#hasJustWon) return;
    const { level } = this;
    const { stars = 1 } = detail.stats as { stars?: number };
    const wasComplete = progress.isComplete(levels);
    progress.keep(current, stars);
    if (levels[level]) progress.keep(levels[level]);
    this.emit('level-complete', { ...detail, level, label: current.label, stars });
    if (wasComplete || !progress.isComplete(levels)) return;
    const total = levels.reduce((sum, each) => sum + progress.starsOf(each), 0);
    this.emit('levels-complete', { game: detail.game, stars: total });
  }

  #reportStrays(): void {
    this.#levels.forEach(({ strays }, index) => {
      for (const name of strays.filter((stray) => !this.#reported.has(stray))) {
        this.#reported.add(name);
        this.report(
          'bad-option',
          `Level ${index + 1} has "${name}", which <${this.link.game?.localName}> does not take`,
        );
      }
    });
  }
}

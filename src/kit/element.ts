import { LitElement, type CSSResult } from 'lit';
import { camelCase, kebabCase, type Inputs } from '../logic/core/options.js';
import type { GameRecord } from '../logic/core/record.js';
import type { Result } from '../logic/core/rules.js';
import { verifyRecord } from '../logic/core/verify.js';
import type { commonSettings } from '../session/common-settings.js';
import type { Dealer, Dealt } from '../session/dealer.js';
import type { Status } from '../session/events.js';
import type { FinishedGame } from '../session/finished-games.js';
import { optionNames } from '../session/options.js';
import { compose } from './compose.js';
import { windowOf } from './controllers/connection.js';
import type { Definition } from './definition.js';
import './events.js';
import { OPTION_ACCESS, type OptionAccess } from './option-access.js';
import type { ElementTypes } from './stage.js';
import { adoptStyles } from './styles-in-document.js';
import type { Catalog, KitText } from './text/messages.js';
import { waitForSlice } from './time-slice.js';

/** Text that replaces the built-in text, or adds a language. Any message left out falls back. */
export type Messages<T extends ElementTypes> = Partial<Catalog<T['text'] | KitText>>;

/** One property for each attribute. It takes a typed value or the attribute's text, and reads back the value in force. */
export type OptionProperties<T extends ElementTypes> = Inputs<T['game']['schema']> &
  Inputs<T['settings']> &
  Inputs<typeof commonSettings>;

/**
 * The contract that every game keeps.
 *
 * @slot start - Replaces the start screen.
 * @slot over - Replaces the end screen.
 * @slot extra - Shown on the built-in start and end screens, under their own content. An element in it with `data-primary` takes Enter and the accent from Play again.
 * @slot stat - Your own figures, on the scoreboard.
 * @csspart frame - The box around everything.
 * @csspart scoreboard - The row of figures.
 * @csspart stat - One figure with its label.
 * @csspart board - The focusable area that holds the canvas.
 * @csspart canvas - The canvas.
 * @csspart overlay - The layer behind the start, pause and end screens.
 * @csspart card - The built-in start, pause or end screen.
 * @csspart button - Every button.
 * @csspart primary - The button that starts or resumes.
 * @csspart callout - The short announcement over the board.
 * @csspart caption - The line under the board.
 * @csspart panel - A game's own controls under the board.
 * @csspart pad - The touch pad.
 * @csspart replay - The replay's controls.
 * @csspart summary - The figures on the end screen.
 * @csspart today - The date, today's best, the streak and the tries, under `daily` or `tries`.
 * @csspart menu - The visitor's menu.
 * @csspart countdown - The number that counts down before the clock starts.
 * @cssstate loading - The element has yet to show its frame.
 * @cssstate ready - The game has not begun.
 * @cssstate playing - The game is under way.
 * @cssstate paused - The game is paused.
 * @cssstate over - The picture has shown the end.
 * @cssstate win - A visitor's game was won.
 * @cssstate lose - A visitor's game was lost.
 * @cssstate draw - A visitor's game was drawn.
 * @cssstate end - A visitor's game with nothing to win ended.
 * @cssstate classic - The classic rules are in play. Each other rule set is a state too.
 * @cssstate autoplay - The bot is playing.
 * @cssstate replay - A record is being played back.
 * @cssstate practice - The game does not count. It fires only `practice-over`, and has no outcome state.
 * @cssprop --arcade-surface - The background of the frame and the screens.
 * @cssprop --arcade-text - Text.
 * @cssprop --arcade-muted - Labels and secondary text. By default, a mix of text and surface.
 * @cssprop --arcade-border - Outlines. By default, a fainter mix of the two.
 * @cssprop --arcade-accent - The main button, progress bars and the focus ring.
 * @cssprop --arcade-on-accent - Text on the accent colour. By default, dark or light to suit it.
 * @cssprop --arcade-danger - Refusals and warnings. By default, a red mixed with the text colour.
 * @cssprop --arcade-radius - The frame's corner radius.
 * @cssprop --arcade-font - The font family.
 */
export abstract class ArcadeElement<T extends ElementTypes = ElementTypes> extends LitElement {
  /** @internal */
  static readonly formAssociated = true;

  readonly #rules: Definition['rules'];
  readonly #parts: ReturnType<typeof compose>;
  /** Properties that a page set before the element was defined. They outrank the attributes that it had then. */
  readonly #early = new Set<string>();

  constructor(definition: Definition<T>) {
    super();
    this.#rules = definition.rules as Definition['rules'];
    this.#parts = compose(this, definition as unknown as Definition);
    for (const name of [...optionNames(definition), 'messages', 'dealer']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
      if (this.hasAttribute(kebabCase(name))) this.#early.add(name);
    }
  }

  /** `ready`, `playing`, `paused` or `over`. */
  get status(): Status {
    return this.#session.game.status;
  }

  /** The score, as the rules have it. */
  get score(): number {
    return this.#session.game.runner.world.score;
  }

  /** A snapshot of the game, with all that a scoreboard needs. */
  get state(): T['game']['state'] {
    return this.#session.game.runner.state;
  }

  /** Null until the game ends. */
  get result(): Result<T['game']> | null {
    return this.#session.game.runner.result;
  }

  /** Plain JSON that reproduces the game so far; null where the rules keep none. */
  get record(): GameRecord<T['game']> | null {
    return this.#session.game.runner.record as GameRecord<T['game']> | null;
  }

  /** Under `daily`, or where the dealer gave one, the date of the game on the board as `YYYY-MM-DD`; otherwise null. */
  get day(): string | null {
    const { game, days, settings } = this.#session;
    return game.dateOf(!!settings.daily) ?? ((settings.daily && days.today) || null);
  }

  /** The `ticket`, `day`, `player` and `source` that the visitor's game was dealt with; null if no dealer dealt it. */
  get currentDeal(): Dealt | null {
    return this.#session.deal;
  }

  /** The visitor's last finished game, as `{ result, record, day, deal }`. Null until there is one, and after a reset. */
  get lastGame(): FinishedGame<T['game']> | null {
    return this.#session.finishedGames.last as FinishedGame<T['game']> | null;
  }

  /** The same for the best game of that day. Null where games belong to no day. */
  get bestGame(): FinishedGame<T['game']> | null {
    return this.#session.finishedGames.best as FinishedGame<T['game']> | null;
  }

  /** The record of the visitor's last finished game as JSON, which is what a form sends. Empty until there is one, and after a reset. */
  get value(): string {
    this.#parts.session.settle();
    return this.#parts.form.value;
  }

  /** The form that it is in. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  /** As on any form control. */
  get validity(): ValidityState {
    return this.#internals.validity;
  }

  /** As on any form control. */
  get validationMessage(): string {
    return this.#internals.validationMessage;
  }

  /** A function that decides each game when the visitor presses Play. It gives `{ seed, options }`, or a promise of that. If it throws, the start screen shows the message. */
  get dealer(): Dealer | null {
    return this.#parts.session.dealing.dealer;
  }

  set dealer(dealer: Dealer | null | undefined) {
    this.#parts.session.setDealer(dealer ?? null);
    this.requestUpdate();
  }

  /** Overrides any text, or adds a language. */
  get messages(): Messages<T> | null {
    return this.#parts.locale.overrides as Messages<T> | null;
  }

  set messages(messages: Messages<T> | null | undefined) {
    this.#parts.locale.override(messages);
  }

  /** Starts a ready game, resumes a paused one, or follows a finished one with another. During a user's gesture it counts as the visitor's press of Play, and also focuses the board. */
  start(): void {
    const { isActive } = windowOf(this).navigator.userActivation;
    this.#session.start('host', isActive);
    if (isActive) this.focus({ preventScroll: true });
  }

  /** Pauses a game in play. */
  pause(): void {
    this.#session.pause('host');
  }

  /** Resumes a paused game. */
  resume(): void {
    this.#session.resume('host');
  }

  /** Drops the game, with no `game-over`, and deals another. */
  reset(): void {
    this.#session.reset();
  }

  /** Plays an action, starting or resuming the game if need be. Throws `ActionError` if it is refused or the game is over. */
  act(action: string): void {
    this.#session.act(action, 'host');
  }

  /** Continues the game in a record; one with a clock comes back paused. Throws `RecordError`. */
  load(record: GameRecord): void {
    this.#session.load(record);
  }

  /** Plays a record back, with pause, speed and a scrubber, and fires no events. Throws `RecordError`. */
  watch(record: GameRecord): void {
    this.#session.watch(record);
  }

  /** Deals a game that does not count: it uses no try, is not stored, and fires only `practice-over`. */
  practice(seed?: string): void {
    this.#session.dealPractice(seed);
  }

  /** Replays a record out of sight and returns its result, or null if it is unfinished. Throws `RecordError`, also if it was not played under the `expected` options, which by default are the element's own. */
  verify(record: GameRecord, expected: object = this.#session.rulesWith({})): Result<T['game']> | null {
    return verifyRecord([this.#rules], record, expected);
  }

  /** As on any form control. */
  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  /** As on any form control. */
  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  /** @internal It is for the widgets, and no promise. */
  get [OPTION_ACCESS](): OptionAccess {
    const { session } = this.#parts;
    return {
      canPick: (name, inputs) => session.canPick(name, inputs),
      rulesWith: (inputs) => session.rulesWith(inputs),
      borrowSeed: (seed) => {
        session.borrowSeed(seed);
        this.requestUpdate();
      },
      hasTryToSpare: () => this.#session.hasTryToSpare,
      keyOfTries: () => (session.getOption('tries') ? (session.storageKey as string) : undefined),
      checkDeals: (check) => (session.dealing.check = check),
    };
  }

  /** @internal */
  formResetCallback(): void {
    if (this.#session.settings.name) this.reset();
  }

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    this.#parts.focus.enter(options);
  }

  override attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
    const name = camelCase(attribute);
    if (!this.#early.delete(name)) this.#setOption(name, text);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { elementStyles } = this.constructor as typeof LitElement;
    adoptStyles(this.renderRoot as ShadowRoot, [...(elementStyles as CSSResult[]), ...this.#parts.styles]);
  }

  /** @internal Vue unbinds an option by setting its property to 0 or empty text, and then removing its attribute. */
  override removeAttribute(attribute: string): void {
    super.removeAttribute(attribute);
    const name = kebabCase(attribute);
    const { observedAttributes } = this.constructor as typeof LitElement;
    if (observedAttributes.includes(name)) this.#setOption(camelCase(name), null);
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.attachShadow({ mode: 'open' });
  }

  protected override scheduleUpdate(): Promise<unknown> | undefined {
    const slice = this.hasUpdated ? undefined : waitForSlice();
    if (!slice) void super.scheduleUpdate();
    return slice?.then(() => this.scheduleUpdate());
  }

  protected override willUpdate(): void {
    this.#parts.session.settle();
  }

  protected override render(): unknown {
    return this.#parts.render();
  }

  /** With whatever the page has just set in force. */
  get #session() {
    this.#parts.session.settle();
    return this.#parts.session;
  }

  get #internals(): ElementInternals {
    this.#parts.session.settle();
    return this.#parts.internals;
  }

  #setOption(name: string, input: unknown): void {
    this.#parts.session.setOption(name, input);
    this.requestUpdate();
  }

  /** @internal Gives a class an accessor for each option. */
  static declareOptions(names: readonly string[]): void {
    for (const name of names) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: ArcadeElement) {
          return structuredClone(this.#parts.session.getOption(name));
        },
        set(this: ArcadeElement, input: unknown) {
          this.#setOption(name, input);
        },
      });
    }
  }
}

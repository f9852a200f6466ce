import { LitElement, type CSSResult, type PropertyValues, type ReactiveController } from 'lit';
import { camelCase, kebabCase } from '../logic/core/options.js';
import type { GameRecord } from '../logic/core/record.js';
import type { GameTypes, Result, Rules } from '../logic/core/rules.js';
import { verifyRecord } from '../logic/core/verify.js';
import type { Dealer, Dealt } from '../session/dealer.js';
import type { Status } from '../session/events.js';
import type { Features } from '../session/features.js';
import type { Kind } from '../session/kinds.js';
import type { FinishedGame } from '../session/last-game.js';
import { LAYERS, type LayerName, type OptionsPreview } from '../session/layers.js';
import { optionNames } from '../session/options.js';
import { compose } from './compose.js';
import { windowOf } from './controllers/connection.js';
import type { GameDefinition } from './definition.js';
import './events.js';
import { FEATURES } from './features-key.js';
import { handoverOf } from './first-board/handover.js';
import type { KitParts } from './parts/all-built-in.js';
import { adoptStyles } from './styles-in-document.js';
import type { Catalog, KitText } from './text/messages.js';
import { waitForSlice } from './time-slice.js';

/** Text that replaces the built-in text, or adds a language. Any message left out falls back. */
export type Messages<Text extends string> = Partial<Catalog<Text | KitText>>;

type Parts = ReturnType<typeof compose>;

function layerNamed(name: LayerName): LayerName {
  if (!LAYERS.includes(name)) throw new TypeError(`There is no layer "${name}". They are ${LAYERS.join(', ')}`);
  return name;
}

/**
 * The contract that every game keeps.
 *
 * @slot start - Replaces the start screen.
 * @slot over - Replaces the end screen.
 * @slot extra - Shown on the built-in start and end screens, under their own content. An element in it with `data-primary` becomes the main button in place of Play again.
 * @slot help - Your own words, at the top of How to play in the menu.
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
 * @csspart stars - The stars of a win.
 * @csspart new-best - The badge on a figure that beats the visitor's best.
 * @csspart logo - The picture that `logo-src` gives.
 * @csspart today - The date, today's best, the streak and the tries, under `daily` or `tries`.
 * @csspart menu - The visitor's menu.
 * @csspart countdown - The number that counts down before the clock starts.
 * @cssstate loading - The element has yet to show its frame.
 * @cssstate ready - The game has not begun.
 * @cssstate playing - The game is under way.
 * @cssstate paused - The game is paused.
 * @cssstate over - The game is over, and its last animation has finished.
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
 * @cssprop --arcade-star - The stars of a win, the badge of a new best, and praise.
 * @cssprop --arcade-radius - The frame's corner radius.
 * @cssprop --arcade-font - The font family.
 */
export abstract class ArcadeElement<G extends GameTypes = GameTypes, Text extends string = string> extends LitElement {
  /** @internal */
  static readonly formAssociated = true;

  readonly #rules: Rules;
  readonly #ownInternals = this.attachInternals();
  readonly #compose: () => Parts;
  #composed?: Parts;
  /** Until it is composed, the attributes that it has been told of. */
  readonly #attributes = new Map<string, string | null>();
  /** While it is being composed, the controllers that must not hear of the connection yet. */
  #controllers?: ReactiveController[];
  /** Properties that a page set before the element was defined. They outrank the attributes that it had then. */
  readonly #early = new Set<string>();

  /** @internal */
  constructor(definition: GameDefinition, parts: KitParts) {
    super();
    this.#rules = definition.rules;
    this.#compose = () => compose(this, this.#ownInternals, definition, parts);
    this.#ownInternals.states.add('loading');
    // A page's tags are all upgraded in one task, so each of those waits until it is rendered or asked something.
    if (!this.isConnected) this.#build();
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

  /** What kind of game is on the board: `own`, `sample`, `dealt`, `practice`, `replay`, `bot`, `shared` or `watched`. A game never changes its kind. */
  get kind(): Kind {
    return this.#session.game.kind;
  }

  /** The score, as the rules have it. */
  get score(): number {
    return this.#session.game.runner.world.score;
  }

  /** A snapshot of the game, with all that a scoreboard needs. */
  get state(): G['state'] {
    return this.#session.game.runner.state;
  }

  /** Null until the game ends. */
  get result(): Result<G> | null {
    return this.#session.game.runner.result as Result<G> | null;
  }

  /** Plain JSON that reproduces the game so far; null where the rules keep none. */
  get record(): GameRecord<G> | null {
    return this.#session.game.runner.record as GameRecord<G> | null;
  }

  /** Under `daily`, or where the dealer gave one, the date of the game on the board as `YYYY-MM-DD`; otherwise null. */
  get day(): string | null {
    const { session, days, settings } = this.#features;
    const { daily } = settings();
    return session.game.dateOf(daily) ?? ((daily && days?.today) || null);
  }

  /** How many more games the visitor may begin today; `Infinity` without `tries`. */
  get triesLeft(): number {
    return this.#features.triesLeft;
  }

  /** The key that the element stores under: its `persist`, or the one that stands in for that. Null if it stores nothing. */
  get storageKey(): string | null {
    return this.#parts.features.config.asked.storageKey;
  }

  /** The game's name in the page's language. */
  get displayName(): string {
    return this.#parts.locale.text('title');
  }

  /** The `ticket`, `day`, `player` and `source` that the visitor's game was dealt with; null if no dealer dealt it. */
  get currentDeal(): Dealt | null {
    return this.#session.game.undermost.deal ?? null;
  }

  /** The visitor's last finished game, as `{ result, record, day, deal }`. Null until there is one, and after a reset. */
  get lastGame(): FinishedGame<G> | null {
    return this.#features.lastGame.value as FinishedGame<G> | null;
  }

  /** The same for the best game of that day. Null where games belong to no day. */
  get bestGame(): FinishedGame<G> | null {
    return (this.#features.finishedGames?.best ?? null) as FinishedGame<G> | null;
  }

  /** The record of the visitor's last finished game as JSON, which is what a form sends. Empty until there is one, and after a reset. */
  get value(): string {
    this.#parts.features.applyOptions();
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
    return this.#parts.features.config.asked.dealer;
  }

  set dealer(dealer: Dealer | null | undefined) {
    this.#setOption('dealer', dealer);
  }

  /** Overrides any text, or adds a language. */
  get messages(): Messages<Text> | null {
    return this.#parts.locale.overrides as Messages<Text> | null;
  }

  set messages(messages: Messages<Text> | null | undefined) {
    this.#parts.locale.override(messages);
  }

  /** Starts a ready game, resumes a paused one, or follows a finished one with another. During a user's gesture it counts as the visitor's press of Play, and also focuses the board. */
  start(): void {
    const { isActive } = windowOf(this).navigator.userActivation;
    this.#whenReady(() => this.#session.start('host', isActive));
    if (isActive) this.focus({ preventScroll: true });
  }

  /** Pauses a game in play. */
  pause(): void {
    // A running clock cannot wait, and a start that is waiting must be paused too.
    if (this.#features.waiting) this.#session.pause('host');
    this.#whenReady(() => this.#session.pause('host'));
  }

  /** Resumes a paused game. During a user's gesture it counts as the visitor's press of Resume, and also focuses the board. */
  resume(): void {
    const { isActive } = windowOf(this).navigator.userActivation;
    this.#whenReady(() => {
      const { status, isVisitors } = this.#session.game;
      if (isActive && isVisitors && status === 'paused') this.focus({ preventScroll: true });
      this.#session.resume('host', isActive);
    });
  }

  /** Drops the game, with no `game-over`, and puts another on the board. */
  reset(): void {
    this.#whenReady(() => this.#parts.games.reset());
  }

  /** Plays an action, starting or resuming the game if need be. Throws `ActionError` if it is refused or the game is over. */
  act(action: string): void {
    this.#whenReady(() => this.#session.act(action, 'host'));
  }

  /** Continues the game in a record; one with a clock comes back paused. Throws `RecordError`. */
  load(record: GameRecord): void {
    this.#whenReady(() => this.#parts.games.load(record));
  }

  /** Plays a record back, with pause, speed and a scrubber, and fires no events. Throws `RecordError`. */
  watch(record: GameRecord): void {
    this.#whenReady(() => this.#features.replay.watch(record));
  }

  /** Puts a game on the board that does not count: it uses no try, is not stored, and fires only `practice-over`. */
  practice(seed?: string): void {
    this.#whenReady(() => this.#parts.games.practice(seed));
  }

  /** Replays a record out of sight and returns its result, or null if it is unfinished. Throws `RecordError`, also if it was not played under the `expected` options, which by default are the element's own, or its room's. */
  verify(record: GameRecord, expected: object = this.#parts.features.ruleOptions): Result<G> | null {
    return verifyRecord([this.#rules], record, expected) as Result<G> | null;
  }

  /** As on any form control. */
  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  /** As on any form control. */
  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  /** Lays options over the page's own, in place of what that layer held, or with null takes the layer away. From the lowest up, the layers are `level`, `link` and `server`. */
  setLayer(name: LayerName, options: object | null): void {
    this.#parts.features.config.setLayer(layerNamed(name), { ...options });
    if (this.#parts.features.config.isPending) this.requestUpdate();
  }

  /** What the options would be with that layer, and none above it: `{ rules, settings, given, pickable }`. Nothing changes. */
  previewLayer(name: LayerName, options: object = {}): OptionsPreview {
    return structuredClone(this.#parts.features.config.preview(layerNamed(name), { ...options }));
  }

  /** @internal */
  get [FEATURES](): Features {
    return this.#features;
  }

  /** @internal */
  formResetCallback(): void {
    if (this.#features.settings().name) this.reset();
  }

  /** @internal The visitor has come back to the page. Widgets have laid their options by the first render. */
  formStateRestoreCallback(state: string): void {
    void this.updateComplete.then(() => this.#parts.form.restore(state));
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
    if (this.#early.delete(name)) return;
    // Its key in storage follows from the attributes that it had when it joined the page, which gave it a root.
    if (this.#composed || this.renderRoot) this.#setOption(name, text);
    else this.#attributes.set(name, text);
  }

  /** @internal */
  override addController(controller: ReactiveController): void {
    if (this.#controllers) this.#controllers.push(controller);
    else super.addController(controller);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.#adoptStyles();
  }

  /** @internal Vue unbinds an option by setting its property to 0 or empty text, and then removing its attribute. */
  override removeAttribute(attribute: string): void {
    super.removeAttribute(attribute);
    const name = kebabCase(attribute);
    const { observedAttributes } = this.constructor as typeof LitElement;
    if (observedAttributes.includes(name)) this.#setOption(camelCase(name), null);
  }

  protected override createRenderRoot(): ShadowRoot {
    // The loader may have painted a first board there.
    return this.shadowRoot ?? this.attachShadow({ mode: 'open' });
  }

  protected override scheduleUpdate(): Promise<unknown> | undefined {
    const wait = this.hasUpdated ? undefined : (waitForSlice() ?? this.#features.waiting);
    if (!wait) void super.scheduleUpdate();
    return wait?.then(() => this.scheduleUpdate());
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    return this.#parts.features.waiting?.then(() => this.updateComplete) ?? isComplete;
  }

  protected override update(changed: PropertyValues): void {
    this.#parts.features.applyOptions();
    if (!this.hasUpdated) {
      const early = handoverOf(this)?.remove();
      this.renderRoot.replaceChildren();
      this.#adoptStyles();
      void this.updateComplete.then(() => {
        if (early) this.#parts.takeOver(early);
        this.#parts.replayEarlyCalls?.(this);
      });
    }
    super.update(changed);
  }

  protected override render(): unknown {
    return this.#parts.render();
  }

  get #parts(): Parts {
    return this.#composed ?? this.#build();
  }

  /** With whatever the page has just set in force. */
  get #features() {
    this.#parts.features.applyOptions();
    return this.#parts.features;
  }

  get #session() {
    return this.#features.session;
  }

  get #internals(): ElementInternals {
    this.#parts.features.applyOptions();
    return this.#ownInternals;
  }

  #build(): Parts {
    const controllers: ReactiveController[] = (this.#controllers = []);
    this.#composed = this.#compose();
    this.#controllers = undefined;
    this.#attributes.forEach((text, name) => this.#setOption(name, text));
    for (const controller of controllers) this.addController(controller);
    return this.#composed;
  }

  /** At once, unless an option that the page has just set calls for a part that the loader has yet to fetch. */
  #whenReady(call: () => void): void {
    this.#parts.replayEarlyCalls?.(this);
    const { waiting } = this.#features;
    if (waiting) void waiting.then(() => this.#whenReady(call));
    else call();
  }

  #adoptStyles(): void {
    const { elementStyles } = this.constructor as typeof LitElement;
    adoptStyles(this.renderRoot as ShadowRoot, [...(elementStyles as CSSResult[]), ...this.#parts.styles]);
  }

  #setOption(name: string, input: unknown): void {
    this.#parts.features.config.set(name, input);
    this.requestUpdate();
  }

  /** @internal Gives a class an accessor for each option. */
  static declareOptions(names: readonly string[]): void {
    for (const name of names) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: ArcadeElement) {
          return structuredClone(this.#parts.features.optionValue(name));
        },
        set(this: ArcadeElement, input: unknown) {
          this.#setOption(name, input);
        },
      });
    }
  }
}

import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { Widget, button, memberOf, themeStyles, widgetStyles, leaveLink, windowOf } from '../../kit/widget/index.js';
import type { LinkedGame, Listen } from '../../kit/widget/index.js';
import { StrayPresses, type Command } from '../../kit/widget/live/index.js';
import { Refusal, addressOf, request, whoIs } from '../../kit/widget/server/index.js';
import { linkTo, linkedRoom } from './link.js';
import { Memory } from './memory.js';
import { messages, type Text } from './messages.js';
import { card, panel, type Facts, type Question } from './panel.js';
import { playersIn, type RoomPlayer, type RoomStatus } from './players.js';
import { Reader } from './reading.js';
import type { RoomState } from './state.js';
import { styles } from './styles.js';
import { Visit } from './visit.js';

/** Often enough for a clock's seconds to pass evenly. */
const REFRESH_MS = 200;

/** What the visitor is told of each refusal. Any other is told in the server's words. */
const PROBLEMS: Record<string, Text | undefined> = {
  'not-found': 'not-found',
  expired: 'expired',
  'room-full': 'room-full',
  'too-many-tabs': 'other-tab',
  'wrong-game': 'wrong-game',
  unavailable: 'unavailable',
  'rate-limit': 'busy',
  'too-many-rooms': 'busy',
};

/** A game may have several tables beside it, but is in one room at a time. This has it leave that one. */
const exits = new WeakMap<LinkedGame, () => void>();

/**
 * Lets the visitor play a friend on another device, by sending a link.
 *
 * @csspart button - Every button.
 * @csspart room - The box around a room.
 * @csspart player - One player's row.
 * @csspart link - The field that holds the link.
 * @csspart name - The field for the visitor's name.
 */
export class ArcadeRoom extends Widget<Text> {
  static override properties: PropertyDeclarations = { src: { reflect: true }, player: {}, href: {} };
  static override styles = [themeStyles, widgetStyles, styles];

  /** The table's address on a score server, such as `https://example.org/tables/duel`. */
  declare src?: string | null;
  /** The visitor's id as your back end has signed it. Without it, the browser keeps a random one. */
  declare player?: string | null;
  /** The page that the link leads to, which must have the same game and table. By default, this one. */
  declare href?: string | null;

  readonly #memory = new Memory(this.report);
  readonly #strays = new StrayPresses(() => undefined);
  /** The id of the room that the visitor is in, or on the way to. */
  #room?: string;
  #visit?: Visit;
  /** The table, the room and the player that `#visit` is for. */
  #visiting = '';
  #invitation?: Promise<string>;
  /** Settles `#invitation` once the room has answered. */
  #arrival?: (refusal?: Refusal) => void;
  #problem?: Refusal;
  #question?: Question;
  /** What the visitor has typed as their name, until the server has taken it. */
  #typedName?: string;
  #isCopied = false;
  #hadFocus = false;
  #told = JSON.stringify({ status: null, players: [] });
  #refresh?: ReturnType<typeof setTimeout>;

  constructor() {
    super('arcade-room', messages);
    // Another button may come in the place of the one pressed: the answer to a question, or the next player's seat.
    this.addEventListener('click', this.#strays.screenChanged);
  }

  /** `waiting` (also during a countdown), `playing` or `over`. Null outside a room. */
  get status(): RoomStatus | null {
    return this.#visit?.status ?? null;
  }

  /** Who has a seat, the inviter first. Empty outside a room. */
  get players(): RoomPlayer[] {
    const state = this.#visit?.state;
    return state ? structuredClone(playersIn(state)) : [];
  }

  /** Opens a room, takes its first seat, and resolves to the link. With a seat in a room already, it gives that room's link. */
  invite(): Promise<string> {
    if (this.#visit?.state?.seat) return Promise.resolve(this.#link);
    this.#invitation ??= this.#open().finally(() => {
      this.#invitation = this.#arrival = undefined;
      this.requestUpdate();
    });
    this.requestUpdate();
    return this.#invitation;
  }

  /** The inviter begins a race or a battle, as soon as no player is away. After a game it asks for a rematch, which in a race is the inviter's to grant. */
  start(): void {
    this.#visit?.ask({ type: 'ready' });
  }

  /** Gives up the seat, and any game in play, and brings back the visitor's own game. */
  leave(): void {
    if (this.#visit?.state?.seat) this.#visit.ask({ type: 'leave' });
    this.#exit();
  }

  /** @internal */
  protected override follow(game: LinkedGame, listen: Listen): () => void {
    if (game.contains(this)) this.report('bad-option', 'It must stand after its game, which hides its slots in play');
    const followLink = () => {
      const room = linkedRoom(this, game);
      // A list of posts may show one game and table twice.
      const widgets = [this, ...(this.getRootNode() as ParentNode).querySelectorAll(this.localName)];
      if (!room || widgets.some((each) => #room in each && each.#room === room)) return;
      [this.#room, this.#problem] = [room, undefined];
      this.requestUpdate();
      // As any link to a place in a page does.
      this.#scrollTo(this, game);
    };
    listen(windowOf(this), 'hashchange', followLink);
    followLink();
    return () => this.#endVisit();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#hadFocus = !!this.shadowRoot?.activeElement;
    this.#visitRoom();
    const { name } = this.#visit?.state?.seat ?? {};
    if (name === undefined || this.#typedName?.normalize().trim().replace(/\s+/g, ' ') !== name) return;
    [this.#memory.name, this.#typedName] = [name, undefined];
  }

  protected override render(): unknown {
    const { text, number } = this.locale;
    const facts = this.#facts();
    const setback = facts?.visit.setback;
    const headline = facts?.reading.headline ?? this.#headlineOutside();
    const invite = () => this.invite().catch(() => undefined);
    const isBusy = !!(this.#invitation ?? this.#visit) || !this.link.game;
    const outside = this.#visit?.hasDropped
      ? button(text('cancel'), () => this.#exit())
      : button(text('invite'), invite, { kind: 'wide', disabled: isBusy });
    // The game reads the countdown out, but under `controls="none"` it has no screen to show it on.
    const count = facts?.visit.countdown ? html`<span aria-hidden="true"> ${number(facts.visit.countdown)}</span>` : '';
    const unseen = [this.#isCopied && text('copied'), facts?.reader.warning];
    return this.underGame(html`
      <div class="room ${headline ? 'panel' : ''}" part="room" @pointerdown=${this.#strays.listener} @click=${this.#strays.listener}>
        <div role="status" aria-atomic="false">
          ${headline ? html`<p class="headline">${headline}${count}</p>` : nothing}
          ${setback ? html`<p class="note urgent">${text(setback)}</p>` : nothing}
          ${unseen.map((line) => (line ? html`<p class="unseen">${line}</p>` : nothing))}
        </div>
        ${facts ? panel(facts) : outside}
      </div>
    `);
  }

  protected override updated(): void {
    const facts = this.#facts();
    const { status, players } = this;
    this.#fillSlots(facts);
    clearTimeout(this.#refresh);
    if (facts?.state.live) this.#refresh = setTimeout(() => this.requestUpdate(), REFRESH_MS);
    else this.#question = undefined;
    if (facts) this.#arrival?.();
    if (this.#hadFocus && !this.shadowRoot?.activeElement) this.#keepFocus();

    const told = this.#told;
    this.#told = JSON.stringify({ status, players });
    if (this.#told !== told) this.emit('room-change', { status, players });
  }

  get #link(): string {
    return linkTo(this, this.link.game as LinkedGame, this.#room as string, this.href);
  }

  get #credential(): string {
    return this.player?.trim() || this.#memory.player;
  }

  async #open(): Promise<string> {
    await this.updateComplete;
    this.link.find();
    const table = addressOf(this, this.src);
    try {
      if (!table || !this.link.game) throw new Refusal('bad-request', 'It needs a src, and a game to stand beside');
      this.#problem = undefined;
      const body = { player: this.#credential, name: this.#memory.name };
      this.#room = (await request<{ room: string }>(`${table}/rooms`, body)).room;
    } catch (error) {
      const { code, message } = error as Refusal;
      // Here it is the table that is missing, and no room.
      this.#fail(code === 'not-found' ? new Refusal('bad-request', message) : (error as Refusal));
      throw error;
    }
    const link = this.#link;
    // A reload then finds the room again.
    const { history } = windowOf(this);
    history.replaceState(history.state, '', linkTo(this, this.link.game, this.#room));
    this.requestUpdate();
    return new Promise((resolve, reject) => (this.#arrival = (refusal) => (refusal ? reject(refusal) : resolve(link))));
  }

  /** Keeps a visit going to the room that the widget is in, as the player that it names. */
  #visitRoom(): void {
    const { game } = this.link;
    const [table, room] = [addressOf(this, this.src), this.#room];
    const wanted = game && table && room ? [table, room, whoIs(this.player?.trim() ?? '')].join(' ') : '';
    if (wanted === this.#visiting) return;
    this.#endVisit();
    if (!game || !wanted) return;
    exits.get(game)?.();
    exits.set(game, () => this.#exit());
    this.#visiting = wanted;
    this.#visit = new Visit(game, table, room as string, {
      player: () => this.#credential,
      memory: this.#memory,
      onChange: () => this.requestUpdate(),
      onPlay: (isTimed) => this.#giveKeys(game, isTimed),
      onFailure: (refusal) => this.#fail(refusal),
    });
  }

  #endVisit(): void {
    const visit = this.#visit;
    if (visit) exits.delete(visit.game);
    this.#visit = this.#question = undefined;
    [this.#visiting, this.#isCopied] = ['', false];
    visit?.close();
    this.requestUpdate();
  }

  #exit(): void {
    const { game } = this.link;
    if (game && linkedRoom(this, game) === this.#room) leaveLink(windowOf(this));
    this.#arrival?.(new Refusal('left', 'The visitor left before the room had answered'));
    this.#room = undefined;
    this.#endVisit();
  }

  #fail(refusal: Refusal): void {
    if (refusal.isMistake && refusal.code !== 'not-found') this.report('bad-option', refusal.message);
    this.#arrival?.(refusal);
    const isArriving = !!this.#visit && !this.#visit.state;
    [this.#problem, this.#room] = [refusal, undefined];
    this.#endVisit();
    // A friend who came by a link must not take the ordinary game for the room's.
    if (isArriving) this.#scrollTo(this);
  }

  #scrollTo(...elements: Element[]): void {
    void Promise.all([this.updateComplete, this.link.game?.updateComplete]).then(() => {
      for (const element of elements) element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    });
  }

  #headlineOutside(): string {
    const { text } = this.locale;
    const problem = this.#problem;
    if (this.#visit) return text(this.#visit.hasDropped ? 'no-answer' : 'joining');
    return problem ? text(PROBLEMS[problem.code] ?? 'refused', { reason: problem.message }) : '';
  }

  #facts(): Facts | undefined {
    const [visit, { game }] = [this.#visit, this.link];
    const state = visit?.state as RoomState;
    if (!visit || !state || !game) return undefined;
    const reader = new Reader(visit, state, this.locale);
    const { navigator } = windowOf(this);
    const link = this.#link;
    const invitation = { text: this.locale.text('invitation', { game: memberOf(game, 'displayName') }), url: link };
    const change = (edit: () => unknown) => {
      edit();
      this.requestUpdate();
    };
    const ask = (command: Command) => change(() => ((this.#question = undefined), visit.ask(command)));
    const canReplay = visit.status === 'over' && memberOf(game, 'kind') !== 'replay' && game.status === 'over';
    return {
      visit,
      state,
      reader,
      reading: reader.read(),
      locale: this.locale,
      link,
      name: this.#typedName ?? state.seat?.name ?? this.#memory.name,
      isCopied: this.#isCopied,
      question: this.#question,
      setQuestion: (question) => change(() => (this.#question = question)),
      ask,
      rename: (name) => ask({ type: 'name', name: (this.#typedName = name) }),
      copy: () => void this.#copy(link),
      share: navigator.canShare?.(invitation)
        ? () => void navigator.share(invitation).catch(() => undefined)
        : undefined,
      replay: canReplay ? () => game.record && this.showReplay(game.record) : undefined,
      leave: () => this.leave(),
    };
  }

  /** Where the browser refuses, the link is selected for the visitor to copy. */
  async #copy(link: string): Promise<void> {
    try {
      await windowOf(this).navigator.clipboard.writeText(link);
      this.#isCopied = true;
      this.requestUpdate();
    } catch {
      this.renderRoot.querySelector<HTMLElement>('[part=link]')?.focus();
    }
  }

  #fillSlots(facts?: Facts): void {
    const isWaiting = facts?.visit.status === 'waiting';
    const isCounting = isWaiting && facts.visit.countdown > 0;
    const choice = facts?.reading.choices?.find(({ primary }) => primary);
    const hasScreen = facts && !isCounting && (isWaiting || this.link.game?.status === 'over');
    // Enter on the board clicks the insert itself.
    const onEnter = (event: Event) =>
      event.composedPath()[0] === event.currentTarget && choice && facts?.ask(choice.command);
    this.inserts.stat(facts?.reading.figure);
    this.inserts.start(isCounting && this.themed(html`<div class="room countdown">${card(facts)}</div>`));
    this.inserts.extra(hasScreen && this.themed(html`<div class="room footer">${card(facts)}</div>`), onEnter);
  }

  /** The control that had the focus has gone with what it did. */
  #keepFocus(): void {
    const next = ['[role=alertdialog] button', '.primary'].map((selector) =>
      this.renderRoot.querySelector<HTMLElement>(selector),
    );
    const fallback = this.status === 'playing' ? this.link.game : this.renderRoot.querySelector('button');
    (next[0] ?? next[1] ?? fallback)?.focus({ preventScroll: true });
  }

  /** Somebody who is writing keeps their field. Only a countdown takes them from the room's own. */
  #giveKeys(game: LinkedGame, isTimed: boolean): boolean {
    let focused = this.ownerDocument.activeElement;
    const isHere = this.matches(':focus-within');
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    if (focused?.matches(':read-write') && !(isHere && isTimed)) return false;
    // Somebody who came by a link has pressed nothing yet, so a browser would show the ring to a thumb too.
    const isTouch = windowOf(this).matchMedia('(pointer: coarse)').matches;
    game.focus({ preventScroll: true, ...(isTouch && { focusVisible: false }) });
    return true;
  }
}

import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import {
  Store,
  Widget,
  browserStorage,
  button,
  ref,
  themeStyles,
  widgetStyles,
  windowOf,
  type LinkedGame,
  type Listen,
  type Ref,
} from '../../kit/widget/index.js';
import { KEPT_NAME, addressOf, keptShape } from '../../kit/widget/server/index.js';
import type { Board, Row } from './board.js';
import { boardsOf, type Member } from './game-boards.js';
import { messages, type Text } from './messages.js';
import { ServerBoard } from './server-board.js';
import { styles } from './styles.js';
import { table } from './table.js';

/**
 * A top ten with replays: this device's, or with `src` a score server's.
 *
 * @csspart panel - The box around everything.
 * @csspart row - One score. The visitor's own is also the part `own`.
 * @csspart button - Every button.
 */
export class ArcadeScores extends Widget<Text> {
  static override properties: PropertyDeclarations = { src: {}, player: {} };
  static override styles = [themeStyles, widgetStyles, styles];

  /** The address of a board on a score server, which then deals every game. */
  declare src?: string | null;
  /** The visitor's id as your back end has signed it. Without it, the browser keeps a random one. */
  declare player?: string | null;

  readonly #member: Member = {
    element: this,
    store: new Store(KEPT_NAME, keptShape, browserStorage, this.report),
    address: () => addressOf(this, this.src),
    player: () => this.player?.trim() ?? '',
    text: (key, values) => this.locale.text(key, values),
    onChange: () => {
      this.#replayFailed = false;
      this.requestUpdate();
    },
    onStored: (stored) => this.emit('score-stored', stored),
    onMistake: (message) => this.report('bad-option', `src: ${message}`),
  };
  readonly #field: Ref<HTMLInputElement> = {};
  #board?: Board;
  #isRenaming = false;
  #replayFailed = false;

  constructor() {
    super('arcade-scores', messages);
  }

  /** @internal */
  protected override follow(game: LinkedGame, listen: Listen): () => void {
    listen(windowOf(this), 'storage', () => this.requestUpdate());
    this.#board = boardsOf(game).join(this.#member);
    return () => {
      boardsOf(game).leave(this.#member);
      this.#board = undefined;
    };
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { game } = this.link;
    if (game && (changed.has('src') || changed.has('player'))) this.#board = boardsOf(game).join(this.#member);
  }

  protected override render(): unknown {
    const { locale } = this;
    const { text } = locale;
    const server = this.#server;
    const isStuck = server?.exchange.state === 'failed' || server?.news?.key === 'unsent';
    const rename = () => {
      this.#isRenaming = true;
      void this.#focusField();
    };
    return this.underGame(html`
      <div class="panel" part="panel" ?hidden=${server?.isPrivate}>
        <p class="title" id="title">${text(this.src ? 'title' : 'title-device')}</p>
        <p class="note news ${server?.news?.key === 'bad-name' || server?.isUnranked ? 'urgent' : ''}" id="news" role="status">
          ${this.#news || this.#listNews}
        </p>
        ${server && (this.#needsName || this.#isRenaming) ? this.#nameForm(server) : nothing}
        ${isStuck ? button(text('try-again'), () => server.exchange.sync()) : nothing}
        ${table(this.#board, this.src ? 'name' : 'date', locale, (row) => this.#watch(row))}
        ${server?.name && !this.#needsName && !this.#isRenaming ? button(text('change-name'), rename, { kind: 'quiet' }) : nothing}
      </div>
    `);
  }

  /** The widget may be a screen away, so the game's own screens lead to it. */
  protected override updated(): void {
    const { text } = this.locale;
    const { game } = this.link;
    const server = game && boardsOf(game).dealingMember === this.#member ? this.#server : undefined;
    const isApart = !game?.contains(this);
    const startPractice = () => {
      game?.practice();
      game?.start();
    };
    const askName = button(text('enter-name'), () => undefined, { primary: true, kind: 'wide' });
    const news = server && this.#news && html`<p class="note ${server.isUnranked ? 'urgent' : ''}">${this.#news}</p>`;
    this.inserts.stat(server?.isUnranked ? { label: text('is-ranked'), value: text('no') } : undefined);
    this.inserts.notice(server?.isUnranked && news);
    if (server?.hasNoDeal) this.inserts.extra(button(text('practice'), startPractice, { kind: 'wide' }));
    else if (server && isApart && this.#needsName) this.inserts.extra(askName, () => this.#focusField());
    else this.inserts.extra(isApart && !server?.isUnranked && news);
  }

  get #server(): ServerBoard | undefined {
    return this.#board instanceof ServerBoard ? this.#board : undefined;
  }

  get #needsName(): boolean {
    return ['ask-name', 'bad-name'].includes(this.#server?.news?.key ?? '');
  }

  get #news(): string {
    const { key, ...values } = this.#server?.news ?? {};
    return this.#replayFailed ? this.locale.text('replay-failed') : key ? this.locale.text(key, values) : '';
  }

  get #listNews(): string {
    const { state = 'loaded', problem } = this.#server?.exchange ?? {};
    if (problem) return `${this.locale.text('list-failed')} ${problem}`;
    if (state !== 'loaded') return this.locale.text(state === 'failed' ? 'list-failed' : 'loading');
    return this.#board?.rows.length ? '' : this.locale.text('empty');
  }

  #nameForm(server: ServerBoard): unknown {
    const { text } = this.locale;
    const submit = (event: Event) => {
      event.preventDefault();
      const name = this.#field.value?.value.trim();
      if (!name) return;
      this.#isRenaming = false;
      this.link.game?.focus({ preventScroll: true });
      void server.setName(name).then(() => (this.#needsName ? this.#focusField() : undefined));
    };
    return html`
      <form class="buttons" @submit=${submit}>
        <input
          ${ref(this.#field)}
          class="button"
          dir="auto"
          required
          autocomplete="nickname"
          enterkeyhint="send"
          aria-label=${text('your-name')}
          aria-describedby="news"
          placeholder=${text('your-name')}
          .value=${server.name}
        />
        <button class="button primary" part="button">${text('save')}</button>
      </form>
    `;
  }

  async #focusField(): Promise<void> {
    const page = this.ownerDocument;
    if (page.fullscreenElement && !this.link.game?.contains(this)) await page.exitFullscreen();
    this.requestUpdate();
    await this.updateComplete;
    this.#field.value?.focus();
  }

  async #watch(row: Row): Promise<void> {
    try {
      this.showReplay(await (this.#board as Board).recordOf(row));
      this.#replayFailed = false;
    } catch {
      this.#replayFailed = true;
    }
    this.requestUpdate();
  }
}

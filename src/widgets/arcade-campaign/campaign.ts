import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import {
  KINDS,
  Store,
  Widget,
  answerLevelRequests,
  browserStorage,
  button,
  giveWayToLinks,
  hear,
  hearEndings,
  isUnderWay,
  kindOf,
  memberOf,
  ref,
  themeStyles,
  widgetStyles,
  fieldsOfLink,
  windowOf,
  type Dealer,
  type LinkedGame,
  type Listen,
  type Ref,
} from '../../kit/widget/index.js';
import {
  levelFigure,
  levelMap,
  levelMessages,
  levelStyles,
  showLevel,
  titleOf,
  type LevelText,
} from '../../kit/widget/levels/index.js';
import { KEPT_NAME, addressOf, browserPlayer, keptShape, whoIs, type Refusal } from '../../kit/widget/server/index.js';
import { about } from './about.js';
import { ClaimForm } from './claim-form.js';
import { coupons } from './coupon.js';
import { Course } from './course.js';
import { messages, type Text } from './messages.js';
import { newsText, screens } from './screens.js';
import { claimable, nextLevel, type Level } from './status.js';
import { styles } from './styles.js';
import { Visit } from './visit.js';

/** What belongs to one game, board and player. */
interface Parts {
  readonly key: string;
  readonly game: LinkedGame;
  readonly visit: Visit;
  readonly course: Course;
  readonly form: ClaimForm;
  /** Gives the game a new dealer, with which it forgets the last one's refusal. */
  setDealer(): void;
}

/** A rehearsal lasts until the page is left, so that neither an anchor nor another route begins real play. */
const rehearsals = new WeakMap<Document, string>();

/**
 * Runs a promotion from a score server around its game: dates, tries, levels, and a prize for a verified win.
 *
 * @csspart about - The dates, the tries and the prizes, above the game.
 * @csspart prize - One prize's row there. It is also a part named after its state, such as `won` or `out-of-stock`.
 * @csspart heading - The level's number, label and text.
 * @csspart rewards - The box under the game that holds the form and the codes.
 * @csspart form - The winner's form.
 * @csspart coupon - One prize that has been claimed.
 * @csspart code - Its code.
 * @csspart qr - Its QR code.
 * @csspart map - The box of all levels.
 * @csspart place - The landscape in the map, which scrolls sideways.
 * @csspart level - One level's button. It is also the part `won`, `open` or `locked`.
 * @csspart button - Every button.
 * @cssprop --arcade-map - Paints the map's landscape in shades of one colour.
 * @cssprop --arcade-star - A star that has been won.
 */
export class ArcadeCampaign extends Widget<Text | LevelText> {
  static override properties: PropertyDeclarations = { src: {}, player: {} };
  static override styles = [themeStyles, widgetStyles, levelStyles, styles];

  /** The address of a board on a score server, which then deals every game. */
  declare src?: string | null;
  /** The visitor's id as your back end has signed it. Without it, the browser keeps a random one. */
  declare player?: string | null;

  readonly #store = new Store(KEPT_NAME, keptShape, browserStorage, this.report);
  readonly #heading: Ref = {};
  readonly #rewards: Ref = {};
  #parts?: Parts;
  #hadObstacle = false;
  /** The page's share widget, or null for none, while the campaign has its own start screen. */
  #share?: Element | null;

  constructor() {
    super('arcade-campaign', messages, ['arcade-levels', levelMessages]);
  }

  /** The number of the level on the board, from 1; 0 where there is none. */
  get level(): number {
    const { visit, course } = this.#parts ?? {};
    return 1 + (visit?.status?.levels.findIndex(({ id }) => id === course?.levelId) ?? -1);
  }

  /** Goes on to the next level that is open and not yet won, as the built-in button does. */
  next(): void {
    const { visit, course } = this.#parts ?? {};
    const level = visit?.status && nextLevel(visit.status, course?.levelId);
    if (level) this.#choose(level);
  }

  /** @internal */
  protected override follow(game: LinkedGame, listen: Listen): () => void {
    const window = windowOf(this);
    const sync = () => void this.#parts?.visit.exchange.sync();
    hearEndings(game, listen, (ending) => this.#parts?.visit.add(ending));
    hear(game, listen, ['game-start'], () => {
      if (KINDS[kindOf(game)].isPosted) this.#parts?.visit.exchange.tickets.notePlayed();
    });
    answerLevelRequests(game, listen, (request) => this.#parts?.course.answer(request));
    for (const type of ['storage', 'hashchange']) listen(window, type, () => this.requestUpdate());
    listen(window, 'online', sync);
    // Meanwhile the code may have been used, or the day may have ended while the device slept.
    listen(window.document, 'visibilitychange', () => window.document.hidden || sync());
    this.#join(game);
    return () => this.#leave();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.link.game) this.#join(this.link.game);
    this.#parts?.course.follow();
    const hasObstacle = !!this.#parts?.visit.obstacle;
    if (this.#hadObstacle && !hasObstacle && this.#parts?.visit.hasNoDeal) {
      this.#parts.visit.forgetGame();
      this.#parts.setDealer();
    }
    this.#hadObstacle = hasObstacle;
  }

  protected override render(): unknown {
    const { locale } = this;
    const { game, visit, form } = this.#parts ?? {};
    const status = visit?.status;
    const stops = (status?.levels ?? []).map(({ label, stars, open, options }) => ({
      label,
      stars,
      isOpen: open,
      outOf: options.stars ? 3 : 1,
    }));
    const [current, level] = [this.level - 1, status?.levels[this.level - 1]];
    const isLoading = visit?.exchange.state === 'loading' && !status;
    const isStuck = visit?.exchange.state === 'failed';
    const news = visit && newsText(visit, locale);
    const rewards = status ? [form?.render(status), ...coupons(status, locale)] : [];
    const won = claimable(status, 'won').map(({ label }) => locale.text('you-won', { prize: label }));
    return this.themed(html`
      <div class="panel about ${game && !this.contains(game) ? 'alone' : ''}" part="about">
        ${status ? about(status, locale, () => this.#showRewards()) : nothing}
        <p class="news ${news ? 'urgent' : 'note'}" role="status">${isLoading ? locale.text('loading') : news || nothing}</p>
        ${isStuck ? button(locale.text('try-again'), () => visit.exchange.sync()) : nothing}
      </div>
      <div ${ref(this.#heading)} class="panel" part="heading" ?hidden=${!level}>
        <div role="status">
          <p class="title" dir="auto">${level ? titleOf(locale, level, current) : nothing}</p>
          <p dir="auto">${level?.text}</p>
        </div>
      </div>
      <slot class=${isLoading ? 'waiting' : ''}></slot>
      <p class="unseen" role="status">${won.join(' ')}</p>
      <div ${ref(this.#rewards)} class="panel rewards" part="rewards" role="group" aria-label=${locale.text('prizes')} tabindex="-1" ?hidden=${!rewards.some(Boolean)}>
        ${claimable(status).length ? rewards[0] : nothing} ${rewards.slice(1)} ${claimable(status).length ? nothing : rewards[0]}
      </div>
      ${status && level ? levelMap(stops, current, locale, (index) => this.#choose(status.levels[index])) : nothing}
    `);
  }

  protected override updated(): void {
    const { inserts, locale, level } = this;
    if (!this.#parts) return inserts.clear();
    const { game, visit, course } = this.#parts;
    const facts = { game, visit, locale, levelId: course.levelId };
    const { start, notice, extra, onPrimary } = screens({
      ...facts,
      next: () => this.next(),
      showRewards: () => this.#showRewards(),
    });
    inserts.help(visit.status?.levels[level - 1]?.text);
    inserts.stat(level ? levelFigure(locale, level, visit.status?.levels.length ?? 0) : undefined);
    inserts.start(start);
    this.#admitShare(start && game);
    inserts.notice(notice);
    inserts.extra(extra, onPrimary);
  }

  /** The campaign's start screen hides the slot `extra`. Without a game, it has gone, and the widget is put back there. */
  #admitShare(game?: LinkedGame): void {
    const share = game && (this.#share ?? game.querySelector(':scope > arcade-share[slot=extra]'));
    if (share === this.#share) return;
    this.#share?.setAttribute('slot', 'extra');
    share?.setAttribute('slot', 'start');
    this.#share = share;
    // There is no Play here to have a link judged again, and another tab may have spent the try that it counted on.
    if (game) giveWayToLinks(game).catch(() => undefined);
  }

  /** The owner's link to a rehearsal names a board of its own, beside the real one. */
  get #address(): string {
    const url = addressOf(this, this.src);
    const named = fieldsOfLink(windowOf(this).location.hash).get('arcade-rehearsal');
    if (named) rehearsals.set(this.ownerDocument, named);
    const [, board, key] = rehearsals.get(this.ownerDocument)?.match(/^([\w-]+)(~\w+)$/) ?? [];
    return url.endsWith(`/${board}`) ? url + key : url;
  }

  /** Starts afresh if the board or the player is another. A new token for the same player changes nothing. */
  #join(game: LinkedGame): void {
    const [url, who] = [this.#address, whoIs(this.player?.trim() ?? '')];
    const key = JSON.stringify([url, who]);
    if (key === this.#parts?.key) return;
    this.#leave();
    if (!url) return;
    const store = this.#store;
    const credential = () => this.player?.trim() || browserPlayer(store);
    const onChange = () => this.requestUpdate();
    const visit: Visit = new Visit({ url, who, store, credential }, game, {
      level: () => course.levelId,
      onChange,
      onStored: ({ id, rank, result }) => this.emit('score-stored', { game: game.localName, id, rank, result }),
      onMistake: (message) => this.report('bad-option', `src: ${message}`),
    });
    const course = new Course(game, visit);
    const form = new ClaimForm(visit, {
      locale: this.locale,
      onChange,
      onDone: (prizes) => {
        void this.#showRewards();
        if (prizes.length) this.emit('prize-claimed', { game: game.localName, prizes });
      },
    });
    const setUp = this.#load(game, visit);
    const setDealer = () =>
      memberOf(game, 'setLayer')('server', { dealer: this.#dealerFor(game, visit, who, url, setUp) });
    this.#parts = { key, game, visit, course, form, setDealer };
    setDealer();
    course.follow();
    void game.updateComplete.then(() => {
      const missed = visit.exchange.missedEnding();
      if (missed) visit.add(missed);
      course.hasRestored = true;
      onChange();
    });
  }

  /** Resolves once the game has been given what the server says. */
  async #load(game: LinkedGame, visit: Visit): Promise<void> {
    await visit.exchange.sync();
    await this.updateComplete;
    await game.updateComplete;
  }

  #leave(): void {
    if (!this.#parts) return;
    const { game, visit, course } = this.#parts;
    this.#parts = undefined;
    visit.exchange.close();
    course.leave();
    this.#admitShare();
    memberOf(game, 'setLayer')('server', null);
  }

  /** A preview waits until the game is `setUp` with the server's options, since a link is then compared with them. */
  #dealerFor(game: LinkedGame, visit: Visit, player: string, source: string, setUp: Promise<unknown>): Dealer {
    const { text } = this.locale;
    const deal = () =>
      visit.deal().catch((refusal: Refusal) => {
        const { code, message } = refusal;
        const words = ['no-tries', 'unavailable'].includes(code) ? text(code) : message;
        throw new Error(words, { cause: refusal });
      });
    const preview = async (seed: string | null) => {
      const [setup] = await Promise.all([visit.exchange.tickets.setup(seed), setUp]);
      // The server has come back since, and the link's level is among those that it has yet to name.
      if (visit.exchange.state === 'failed') await this.#load(game, visit);
      const isDealt = isUnderWay(game) && KINDS[kindOf(game)].isPosted && game.record?.seed === seed;
      return { dealsSeed: setup.seed !== null && (isDealt || !visit.obstacle) };
    };
    const triesLeft = () => visit.status?.triesLeft ?? undefined;
    return Object.assign(deal, { player, source, preview, triesLeft });
  }

  #choose(level: Level): void {
    const { game, course } = this.#parts as Parts;
    course.choose(level);
    this.requestUpdate();
    showLevel(game, this.updateComplete, this.contains(game) ? this.#heading.value : undefined);
  }

  async #showRewards(): Promise<void> {
    const page = this.ownerDocument;
    if (page.fullscreenElement) await page.exitFullscreen();
    this.requestUpdate();
    await this.updateComplete;
    const box = this.#rewards.value;
    if (!this.#parts?.form.focus()) box?.focus({ preventScroll: true });
    box?.scrollIntoView({ block: 'nearest' });
  }
}

import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import {
  KINDS,
  memberOf,
  Widget,
  beforeDeals,
  beforeLevelChange,
  button,
  hear,
  icons,
  isPractice,
  isUnderWay,
  kindOf,
  leaveLink,
  pageToShare,
  measureText,
  requestLevel,
  targetOf,
  themeStyles,
  widgetStyles,
  windowOf,
  type FinishedGame,
  type LinkedGame,
  type Listen,
  type Result,
} from '../../kit/widget/index.js';
import {
  acceptChallenge,
  askDealer,
  isOnOffer,
  isHeldUp,
  isSameGame,
  optionsToBorrow,
  wouldSpoil,
  type Challenge,
} from './challenge.js';
import { readLink, writeLink } from './link.js';
import { messages, type Text } from './messages.js';
import { OwnResult } from './own-result.js';
import { styles } from './styles.js';
import { boastText, challengeText, verdictText } from './wording.js';

/**
 * Shares a finished game as a link, and gives that game to whoever opens it.
 *
 * @csspart button - Every button.
 * @csspart challenge - The box with the result to beat, or with what is wrong with the link.
 * @cssstate notice - It has a link's challenge or problem to show.
 */
export class ArcadeShare extends Widget<Text> {
  static override properties: PropertyDeclarations = { href: {}, sender: {} };
  static override styles = [themeStyles, widgetStyles, styles];

  /** The page that links lead to. By default, this one. */
  declare href?: string | null;
  /** The visitor's name, for whoever opens the link. */
  declare sender?: string | null;

  readonly #states = this.attachInternals().states;
  #ownResult?: OwnResult;
  /** The game that `#address` leads to. */
  #finished?: FinishedGame;
  /** The page that it is on. */
  #page = '';
  /** Made ahead, since a browser shares only in the moment of a press. */
  #address?: Promise<string>;
  #delivery?: { copied: boolean; url: string };
  #challenge?: Challenge;
  /** The fragment that the challenge came from. */
  #fragment = '';
  #problem?: Text;
  /** Set while a link is being read and judged. */
  #opening?: Promise<void>;
  /** How the visitor did in the challenge's game, where that is practice. */
  #practiceResult?: Result;
  #isClosed = false;
  /** The visitor has begun a game since the link was opened, which a slow dealer gives time for. */
  #hasBegun = false;
  /** The options that it has laid over the game's for a challenge. */
  #layer: object = {};

  constructor() {
    super('arcade-share', messages);
  }

  /** @internal */
  protected override follow(game: LinkedGame, listen: Listen): () => void {
    const own = (this.#ownResult = new OwnResult(game, listen, () => this.#showEnding(game)));
    let { status } = game;
    hear(game, listen, ['game-change'], () => {
      // Another tab, or a game from before a reload, may have opened the link's level.
      if (game.status === 'over' && status !== 'over') this.#problem = undefined;
      if (this.#problem === 'locked-level' && kindOf(game) === 'sample' && !this.#opening) void this.#openLink(game);
      status = game.status;
      own.refresh();
    });
    hear<Result>(game, listen, ['practice-over'], (result) => {
      this.#practiceResult = this.#challenge && isSameGame(this.#challenge.record, game.record) ? result : undefined;
      this.#showEnding(game);
    });
    beforeDeals(game, listen, async () => {
      await this.#opening;
      // Since the link was judged, the day may have ended, the last try been spent or the dealer come back.
      if (this.#challenge?.way === 'same' && !this.#answer && !this.#hasBegun) await this.#openLink(game);
    });
    beforeLevelChange(game, listen, () => this.#challenge && this.#leave(game));
    hear(game, listen, ['game-start'], () => {
      const challenge = this.#challenge;
      this.#hasBegun = !game.autostart;
      // A dealer need not agree with the page about the day.
      if (challenge?.way === 'same' && game.record?.seed !== challenge.record.seed)
        this.#challenge = { ...challenge, way: 'practice' };
      this.#practiceResult = this.#problem = this.#delivery = undefined;
      this.requestUpdate();
    });
    listen(windowOf(this), 'hashchange', () => this.#openLink(game));
    void this.#openLink(game);
    this.#setFinished(own.toShare);
    return () => {
      this.#ownResult = undefined;
      this.#dropChallenge(game);
    };
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const finished = this.#ownResult?.toShare;
    if (finished !== this.#finished || changed.has('href') || changed.has('sender')) this.#setFinished(finished);
  }

  protected override render(): unknown {
    const { text } = this.locale;
    const delivery = this.#delivery;
    const hasNotice = this.#hasNotice;
    const label = text(delivery?.copied ? 'copied' : this.#finished ? 'share-result' : 'share');
    // In a room the button is hidden, since its link would be taken for the invitation.
    const { game } = this.link;
    const select = ({ target }: Event) => (target as HTMLInputElement).select();
    const sharing = html`
      <div class="sharing" ?hidden=${!game || KINDS[kindOf(game)].isLive}>
        ${button(label, () => this.#share())}
        <span class="unseen" role="status">${delivery ? text(delivery.copied ? 'copied' : 'copy-this') : nothing}</span>
        ${
          delivery?.copied === false
            ? html`<label class="note sharing">${text('copy-this')}<input class="button" readonly .value=${delivery.url} @focus=${select} /></label>`
            : nothing
        }
      </div>
    `;
    return this.underGame(html`
      <div class="panel challenge" part="challenge" ?hidden=${!hasNotice}>${hasNotice ? this.#notice(this.#finished && sharing) : nothing}</div>
      ${hasNotice ? nothing : sharing}
    `);
  }

  protected override updated(): void {
    const challenge = this.#challenge;
    const measure = challenge?.theirs.measure;
    const isOn = challenge && isOnOffer(challenge, this.link.game as LinkedGame);
    this.#states[this.#hasNotice ? 'add' : 'delete']('notice');
    this.inserts.stat(
      measure && isOn ? { label: this.locale.text('to-beat'), value: measureText(measure, this.locale) } : undefined,
    );
  }

  get #hasNotice(): boolean {
    return !this.#isClosed && !!(this.#challenge ?? this.#problem);
  }

  get #linkedPage(): string {
    return pageToShare(this, this.href);
  }

  /** How the visitor has done in the challenge's game. */
  get #answer(): Result | undefined {
    const { way, record } = this.#challenge as Challenge;
    return (way === 'practice' && this.#practiceResult) || this.#ownResult?.resultIn(record);
  }

  #showAgain(): void {
    this.#isClosed = false;
    this.requestUpdate();
  }

  /** A small end screen scrolls, and the verdict is at its foot. */
  #showEnding(game: LinkedGame): void {
    this.#showAgain();
    if (this.slot && this.#challenge && this.#answer) void this.#bringIntoView(game);
  }

  async #bringIntoView(game: LinkedGame): Promise<void> {
    await Promise.all([this.updateComplete, game.updateComplete]);
    for (const element of [this, game]) element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  /** Share joins the notice's buttons, since an end screen has no room for another row. */
  #notice(sharing: unknown): unknown {
    const { text } = this.locale;
    const game = this.link.game as LinkedGame;
    const challenge = this.#challenge;
    const hide = () => {
      this.#isClosed = true;
      this.requestUpdate();
      game.focus({ preventScroll: true });
    };
    const close = button(text('close'), hide, { icon: icons.close });
    const box = (lines: unknown, corner: unknown, ...buttons: unknown[]) =>
      html`<div role="status">${lines}</div>${corner}<div class="buttons">${buttons}${sharing}</div>`;
    if (!challenge) return box(text(this.#problem as Text), close);

    const { record, sender, theirs, claim, way } = challenge;
    const answer = isUnderWay(game) ? undefined : this.#answer;
    const isReady = isOnOffer(challenge, game) && !(way === 'practice' && this.#practiceResult);
    const canWatch = !claim && (!!this.#answer || !wouldSpoil(challenge, game));
    const leave = () => {
      this.#leave(game);
      game.focus({ preventScroll: true });
    };
    const toBeat = challengeText(sender, theirs, this.locale);
    const lines = answer
      ? html`<p class="verdict">${verdictText(answer, theirs, this.locale)}</p> <p class="note">${toBeat}</p>`
      : html`
          <p class="title">${toBeat}</p>
          <p class="note" ?hidden=${!isReady && way !== 'practice'}>${text(way === 'practice' ? 'old-game' : 'beat-it')}</p>
        `;
    return box(
      [lines, claim && html`<p class="note">${text('unchecked')}</p>`],
      answer ? nothing : close,
      canWatch ? button(text('watch'), () => this.showReplay(record)) : nothing,
      isReady ? nothing : button(text('play-theirs'), () => this.#takeUp(game, challenge), { primary: !answer }),
      way === 'practice' || (answer && Object.keys(this.#layer).length) ? button(text('leave'), leave) : nothing,
    );
  }

  #setFinished(finished?: FinishedGame): void {
    const { game } = this.link;
    const page = (this.#page = this.#linkedPage);
    const { record, day = null } = finished ?? {};
    this.#finished = finished;
    this.#delivery = undefined;
    this.#address =
      game && finished && record
        ? writeLink(page, targetOf(game), { record, day, sender: this.sender ?? '' }, finished.result)
        : Promise.resolve(page);
  }

  async #share(): Promise<void> {
    const { locale } = this;
    const game = this.link.game as LinkedGame;
    const { navigator } = windowOf(this);
    const { result, day } = this.#finished ?? {};
    // A page that has changed its address since is linked to as it is now.
    if (this.#page !== this.#linkedPage) this.#setFinished(this.#finished);
    const url = (await this.#address) as string;
    const title = [memberOf(game, 'displayName'), day && locale.date(day, 'short')].filter(Boolean).join(', ');
    const text = result ? boastText(title, result, locale) : locale.text('invite', { game: title });
    try {
      await navigator.share({ text, url });
    } catch (error) {
      // The visitor has closed the sheet, or it is still open from an earlier press.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return;
      const copy = async () => navigator.clipboard.writeText(`${text} ${url}`);
      this.#delivery = {
        url,
        copied: await copy().then(
          () => true,
          () => false,
        ),
      };
      this.requestUpdate();
      if (!this.#delivery.copied) return;
    }
    this.emit('game-share', { game: game.localName, text, url });
  }

  async #openLink(game: LinkedGame): Promise<void> {
    const opening = (this.#opening = this.#judgeLink(game));
    await opening.finally(() => opening === this.#opening && (this.#opening = undefined));
  }

  async #judgeLink(game: LinkedGame): Promise<void> {
    const { location } = windowOf(this);
    const { hash } = location;
    const isCurrent = () => game === this.link.game && hash === location.hash;
    this.#hasBegun = false;
    try {
      const link = await readLink(hash, targetOf(game));
      const preview = link && (await askDealer(link, game));
      if (!link || !isCurrent()) return;
      // An earlier challenge must not take this link out of the address as its level is left.
      this.#fragment = '';
      const isOpen = requestLevel(game, { record: link.record, isPractice: preview?.dealsSeed === false });
      const challenge = isOpen ? acceptChallenge(link, game, preview) : undefined;
      this.#challenge = challenge;
      this.#fragment = hash;
      this.#problem = challenge ? undefined : isOpen ? 'other-game' : 'locked-level';
      this.#practiceResult = undefined;
      // The visitor decides where a game would be lost or interrupted, and where the sender picked another level.
      const isBusy = isUnderWay(game) && (this.#hasBegun || (game.record?.actions.length && game.persist === null));
      const isPagesOwn = challenge && (challenge.hasDealersOptions || optionsToBorrow(challenge, game).length === 0);
      if (isPagesOwn && !isBusy && !isHeldUp(challenge, game)) this.#takeUp(game, challenge);
    } catch (error) {
      // The game may come from another script, with error classes of its own.
      if ((error as Error).name !== 'RecordError') throw error;
      if (!isCurrent()) return;
      this.#challenge = undefined;
      this.#problem = 'bad-link';
    }
    this.#showAgain();
    // As any link to a place in a page does.
    await this.#bringIntoView(game);
  }

  #takeUp(game: LinkedGame, challenge: Challenge): void {
    const { way, record } = challenge;
    if (isHeldUp(challenge, game)) game.reset();
    const seed = way === 'seed' ? { seed: record.seed } : {};
    this.#layer = { ...this.#layer, ...Object.fromEntries(optionsToBorrow(challenge, game)), ...seed };
    memberOf(game, 'setLayer')('link', this.#layer);
    if (way === 'practice') game.practice(record.seed);
    this.#practiceResult = undefined;
    this.requestUpdate();
  }

  #dropChallenge(game: LinkedGame): void {
    this.#layer = {};
    memberOf(game, 'setLayer')('link', null);
    this.#challenge = this.#practiceResult = this.#problem = undefined;
    this.requestUpdate();
  }

  #leave(game: LinkedGame): void {
    const window = windowOf(this);
    if (this.#fragment && window.location.hash === this.#fragment) leaveLink(window);
    this.#dropChallenge(game);
    if (isPractice(game)) game.reset();
  }
}

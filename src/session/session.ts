import { ActionError } from '../logic/core/errors.js';
import { seedOption } from '../logic/core/option-types.js';
import { parseOption, type Option } from '../logic/core/options.js';
import { freshSeed } from '../logic/core/random.js';
import { readRecord, type GameRecord } from '../logic/core/record.js';
import { recordedOptions, replay } from '../logic/core/replay.js';
import { TICKS_PER_SECOND, type GameTypes, type Happening, type Measure, type Result } from '../logic/core/rules.js';
import { Runner, readRuleOptions } from '../logic/core/runner.js';
import { botMoves } from './bot-moves.js';
import { dailySeed } from './calendar.js';
import { Channel } from './channel.js';
import { commonSettings } from './common-settings.js';
import { Config } from './config.js';
import { Days } from './days.js';
import { isSameOwner, type Deal, type Dealer, type Dealt, type Owner } from './dealer.js';
import { Dealing } from './dealing.js';
import type { ActionSource, ErrorCode, PauseReason, Status } from './events.js';
import { FinishedGames } from './finished-games.js';
import { Game, type Player } from './game.js';
import { withChoice, type Loose, type Settings } from './options.js';
import { Persistence } from './persistence.js';
import { Playback } from './playback.js';
import { Queue } from './queue.js';
import { SAVE_ROOM, type SaveSlot } from './save-slot.js';
import type { Environment, GameSpec } from './spec.js';
import { runTicks } from './ticks.js';

/** How long a bot's finished game stays on the board. */
const REST_TICKS = 2 * TICKS_PER_SECOND;
/** The most of a timed game that a crash can take. */
const SAVE_TICKS = 2 * TICKS_PER_SECOND;
/** A visitor who has waited longer than this for a dealer may have looked away, and so presses Play again. */
const PATIENCE_MS = 3000;

/** Owns the game on one board: its status, its options, who plays it and when it is saved. It knows no DOM and no clock. */
export class Session {
  /** The options in force changed. */
  readonly onOptions = new Channel();
  /** Another game is on the board. */
  readonly onGame = new Channel();
  /** The status changed, or the picture caught up with something. */
  readonly onChange = new Channel();
  /** The visitor has begun a game, gone back to one or taken one over, and is about to play. */
  readonly onEngage = new Channel();
  /** The countdown has reached another second. */
  readonly onCount = new Channel<[seconds: number]>();
  /** Whatever was being shown is to be finished at once. */
  readonly onSkip = new Channel();
  /** The picture has shown the end of a visitor's game. */
  readonly onEnd = new Channel<[Result]>();
  /** The page's events, in order, each once the picture has shown it. */
  readonly onEvent = new Channel<[type: string, detail: Loose]>();

  readonly days = new Days(
    () => this.#environment.now(),
    () => this.settings,
  );
  readonly dealing = new Dealing(() => this.onChange.publish());
  readonly finishedGames = new FinishedGames(
    () => this.#environment.now(),
    () => this.days.today,
  );

  readonly #spec: GameSpec;
  readonly #environment: Environment;
  readonly #config: Config;
  readonly #queue: Queue;
  #settings?: Settings;
  #persistence?: Persistence;
  #muted = false;
  /** As it was at the last `settle`. */
  #owner?: Owner;
  #current?: Game;
  /** The game that a replay has taken the place of. */
  #shelved?: Game;

  constructor(spec: GameSpec, environment: Environment) {
    this.#spec = spec;
    this.#environment = environment;
    this.#config = new Config(spec);
    this.#queue = new Queue(
      () => !environment.prefersReducedMotion() && environment.isVisible(),
      () => this.onChange.publish(),
    );
  }

  get game(): Readonly<Game> {
    return this.#game;
  }

  /** The record of the visitor's last finished game, until a reset or a change of rules. */
  get finished(): GameRecord | null | undefined {
    return this.finishedGames.last?.record;
  }

  /** What the visitor's game keeps of its deal, also while a replay has taken its place. */
  get deal(): Dealt | null {
    return this.#own?.deal ?? null;
  }

  /** False until something first asks for the game. */
  get hasGame(): boolean {
    return this.#current !== undefined;
  }

  get settings(): Settings {
    return this.#settings ?? this.#config.all.settings;
  }

  /** Events are still being shown. */
  get busy(): boolean {
    return this.#queue.busy;
  }

  /** Whether an animation that began now would be seen. */
  get isAnimated(): boolean {
    return this.#queue.waits;
  }

  /** Whether time passing would change the game. */
  get isTicking(): boolean {
    const { status, player, runner } = this.#game;
    return (
      status === 'playing' && (player !== 'visitor' || (runner.hasClock && !this.#environment.display().resting?.()))
    );
  }

  /** The stored best under the options in force. */
  get best(): Measure | undefined {
    return this.#persistence?.best(this.#game.runner);
  }

  /** Whether the visitor has a game to start over with. */
  get canRestart(): boolean {
    return !this.#game.counts || this.days.triesLeft > 0;
  }

  /** Whether a game with another seed could be begun now, with a try for it and none given up. */
  get hasTryToSpare(): boolean {
    const isSpent = this.#own?.counts && this.#own.isUnderWay;
    return !this.settings.tries || this.#isUnasked || (!isSpent && this.days.triesLeft > 0);
  }

  /** The key that things are stored under, if any are. */
  get storageKey(): string | null {
    return this.#config.storageKey;
  }

  get hasMenu(): boolean {
    return this.#config.hasMenu;
  }

  /** The settings that the visitor may change for this game, by name. */
  get playerOptions(): [string, Option][] {
    const schema = { ...this.#spec.settings, ...commonSettings } as Record<string, Option>;
    const names = this.#config.playerOptions.filter((name) => name !== 'countdown' || this.#game.pace === 'clock');
    return names.map((name) => [name, schema[name]]);
  }

  /** What the visitor has chosen in the menu. */
  get choices(): Loose {
    const choices = Object.entries(this.hasMenu ? this.#config.choices : {});
    return Object.fromEntries(choices.filter(([name]) => !(name in this.#spec.rules.schema)));
  }

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    this.#muted = muted;
    this.#persistence?.store.change((stored) => (stored.muted = muted));
    this.onChange.publish();
  }

  /** It comes into force at the next `settle`. */
  setDealer(dealer: Dealer | null): void {
    this.dealing.dealer = dealer;
    this.dealing.refusal = '';
    this.#config.setDealer(dealer ?? {});
  }

  /** Tells where on the site the element is, before anything but the page has set its options. */
  joinPage(place: string): void {
    this.#config.joinPage(place);
  }

  /** Sets a link's seed, or takes it away. */
  borrowSeed(seed: string | null): void {
    this.#config.isSeedBorrowed = seed !== null;
    this.#config.set('seed', seed);
  }

  /** Notes the host's input for an option. It comes into force at the next `settle`. */
  setOption(name: string, input: unknown): void {
    this.#config.set(name, input);
  }

  /** The value that an option has, or will have at the next `settle`. Reading it puts nothing into force. */
  getOption(name: string): unknown {
    const { rules, settings } = this.#config.all;
    const options = this.#own?.runner.options;
    return { ...settings, ...(options && !this.#config.rulesOut(options) ? options : rules) }[name];
  }

  /** Whether the host left this rule option for the visitor to pick. */
  canPick(name: string, inputs?: Loose): boolean {
    return this.#config.canPick(name, inputs);
  }

  /** The rule options that a new game would have with these inputs too. A null takes one away. */
  rulesWith(inputs: Loose): Loose {
    return this.#config.rulesWith(inputs);
  }

  /** Puts what the host has set into force, all together. */
  settle(): void {
    const config = this.#config;
    if (!config.isPending) return;
    const own = this.#own;
    const isRuledOut = !own || config.rulesOut(own.runner.options);
    const before = config.commit();
    const { settings, problems } = config.host;
    const changed = (name: keyof Settings) => before?.settings[name] !== settings[name];
    const { storageKey, owner } = config;
    const isNewKey = storageKey !== (this.#persistence?.key ?? null);
    const isNewOwner = !isSameOwner(owner, this.#owner);
    this.#owner = owner;
    const repeatPress = this.dealing.dropOutdated();
    this.#queue.batch(() => {
      for (const problem of problems) if (!before?.problems.includes(problem)) this.report('bad-option', problem);
      const givesWay = (isRuledOut || !!this.dealing.dealer) && this.#isUnasked;
      if (givesWay) this.#takeBack();
      if (isNewKey) this.#useStorageKey(storageKey);
      this.days.player = owner?.player ?? '';
      this.#applySettings();
      const isMoved = isNewKey || isNewOwner;
      if (isRuledOut || isMoved) this.#openFinishedGames();

      const isIdle = own?.status === 'ready' || own?.player === 'bot';
      // A game belongs to the key that it was saved under and the owner that it was dealt for, and passes to no other.
      const changesHands =
        (changed('persist') && before?.settings.persist !== null && settings.persist !== null) ||
        (isNewOwner && !!own?.deal);
      const dealsAgain =
        isRuledOut ||
        givesWay ||
        changesHands ||
        (isIdle && ((isMoved && !own.isPractice) || changed('autostart') || changed('tries'))) ||
        (changed('autoplay') && (isIdle || own.pace === 'toy'));
      if (dealsAgain) this.#deal({ auto: true, restore: true });
      else this.#keepInPlace(own, isMoved);
      if (this.#game.status === 'ready') repeatPress?.();
    });
  }

  /** Keeps a choice of the visitor's. An undefined value goes back to the host's. */
  choose(choice: Loose): void {
    this.#config.choices = withChoice(this.#config.choices, choice);
    this.#persistence?.keepChoice(choice);
    this.#applySettings();
  }

  /** Starts over with the visitor's choice of rule options, which later games keep. */
  pick(choice: Loose): void {
    this.choose(choice);
    this.#drop();
    this.#deal();
  }

  /** Drops the game, and deals another as the attributes say. */
  reset(): void {
    const { isPractice } = this.#game;
    this.#drop();
    if (!isPractice) this.finishedGames.setLast(null);
    this.#deal({ auto: true, restore: isPractice });
  }

  /** The visitor starts over. One who comes from the bot's game or from practice gets the start screen first. */
  restart(): void {
    const { isUnderWay, counts, isPractice } = this.#game;
    if (!this.canRestart) return;
    this.#drop();
    this.#deal({ restore: !isUnderWay || isPractice });
    const { pace, hasStartScreen } = this.#game;
    if (pace === 'toy' || (hasStartScreen && counts)) this.start('player');
    else this.onEngage.publish();
  }

  /** `isPressed` says that a press of the visitor's led to this, on the built-in button or on one of the host's. */
  start(reason: PauseReason, isPressed = reason === 'player'): void {
    if (this.#game.player === 'replay') this.closeReplay();
    if (this.#game.player === 'bot' || this.#game.status === 'over') this.#deal({ restore: true });
    this.#queue.batch(() => {
      this.#catchUp();
      this.followDay();
      const game = this.#game;
      if (this.#isOutOfTries(game)) return this.onChange.publish();
      const isExpired =
        game.status === 'ready' && !!this.dealing.dealer && this.#environment.now() > game.dealExpiresAt;
      game.startsWhenSeen = false;
      if (game.awaitsDeal || isExpired) return this.#askDealer(() => this.start(reason, isPressed));
      if (isPressed && game.isTimed && game.status === 'ready')
        this.#countFrom(this.settings.countdown * TICKS_PER_SECOND);
      this.#getUnderWay(reason, isPressed);
    });
  }

  pause(reason: PauseReason, resumesItself = false): void {
    if (this.#game.status === 'playing') this.skip();
    // A listener that the skip called may have changed the game.
    const game = this.#game;
    if (game.status !== 'playing') return;
    this.#queue.batch(() => {
      Object.assign(game, { pauseReason: reason, resumesItself });
      this.#announce(game, 'game-pause', { reason });
      this.#setStatus('paused');
      this.save();
    });
  }

  resume(reason: PauseReason): void {
    if (this.#game.status !== 'paused') return;
    this.#queue.batch(() => {
      this.#catchUp();
      this.#getUnderWay(reason);
    });
  }

  /** Pauses what would go on unseen. A visitor's clock then waits for the visitor, unless it never ran. */
  hide(reason: PauseReason): void {
    this.settle();
    this.skip();
    const { movesByItself, isTimed, runner } = this.#game;
    if (movesByItself) this.pause(reason, !isTimed || runner.ticks === 0);
    this.onChange.publish();
  }

  /** The game is in sight again. */
  reveal(): void {
    this.settle();
    this.#catchUp();
    this.followDay();
    if (this.#game.startsWhenSeen) this.start('host');
    if (this.#game.resumesItself && !this.settings.disabled) this.resume('visible');
    this.onChange.publish();
  }

  /** A game that has not been begun gives way to today's. */
  followDay(): void {
    const { status, day, deal } = this.#game;
    if (status === 'ready' && day && day !== this.days.today && !deal && !this.dealing.isWaiting) this.#deal();
  }

  /** The element left the page, perhaps only to be put elsewhere in it. */
  detach(): void {
    if (!this.#current) return;
    this.skip();
    this.onChange.publish();
  }

  /** Focus left. Where the host supplies the controls, that is how they are used. */
  blur(): void {
    if (this.#game.isTimed && this.settings.controls !== 'none') this.pause('blur');
  }

  /** Throws `ActionError`, and then the action has changed nothing. */
  act(action: string, source: ActionSource): void {
    if (this.#game.player === 'replay') throw new ActionError('No action is allowed during a replay', 'replay');
    this.#queue.batch(() => {
      // A computer opponent's move answers the position that it saw.
      if (this.#catchUp() && source === 'bot') return;
      this.followDay();
      const play = (game: Game, happenings: Happening<GameTypes>[]) => {
        const { runner } = game;
        if (this.#isOutOfTries(game)) throw new ActionError('No try is left today', 'no-tries');
        if (game.awaitsDeal) throw new ActionError('The dealer has not dealt this game: call start()', 'not-dealt');
        if (typeof action === 'string' && !runner.world.ending) this.#spec.guard?.(runner.world, action, source);
        return runner.act(action, (happening) => happenings.push(happening));
      };
      if (this.#game.player === 'bot') {
        // Tried on a twin first, so that a refusal leaves the bot playing.
        const twin = this.#newGame('visitor');
        play(twin, []);
        this.#put(this.#newGame('visitor', { seed: twin.runner.seed }));
      }
      const game = this.#game;
      const happenings: Happening<GameTypes>[] = [];
      const played = play(game, happenings);
      this.#countFrom(0);
      this.#getUnderWay(source === 'host' ? 'host' : 'player', source === 'player');
      this.#announce(game, 'game-action', { action: played, source });
      this.#follow(game, happenings);
      if (game.pace === 'turns') this.save();
    });
  }

  /** Throws `RecordError`. */
  load(input: unknown): void {
    const { rules } = this.#spec;
    const record = readRecord(input, [rules]);
    const recorded = recordedOptions(rules, record);
    const runner = replay(
      rules,
      record,
      SAVE_ROOM,
      this.#spec.loadOptions?.(recorded, this.#config.host.given) ?? recorded,
    );
    this.#queue.batch(() => {
      this.#leave();
      this.#put(this.#toGame(runner, 'visitor', 'playing', this.#persistence?.newSlot()));
      this.save();
    });
  }

  /** Throws `RecordError`. */
  watch(input: unknown): void {
    const { rules } = this.#spec;
    const playback = new Playback(replay(rules, readRecord(input, [rules])), 0);
    if (this.#game.player === 'visitor') this.hide('host');
    this.#playBack(playback, 'playing');
  }

  /** Begins the game on the board again with these actions played, as practice. */
  practise(actions: readonly string[]): void {
    const { runner } = this.#game;
    const record = { ...runner.recordOf(actions.map((action) => [0, action])), ticks: 0 };
    this.#putPractice(replay(runner.rules, record, SAVE_ROOM, runner.options), 'playing');
  }

  /** Deals a game as practice. Throws `OptionError`. */
  dealPractice(seed: string = freshSeed()): void {
    this.#putPractice(this.#newGame('visitor', { seed }).runner, 'ready');
  }

  seek(position: number, status: Status): void {
    const { playback } = this.#game;
    if (playback) this.#playBack(new Playback(playback.whole, position, playback.speed), status);
  }

  setSpeed(speed: number): void {
    const { playback } = this.#game;
    if (playback) playback.speed = speed;
    this.onChange.publish();
  }

  closeReplay(): void {
    if (this.#shelved) this.#put(this.#shelved);
    this.reveal();
  }

  /** Lets time pass, for the picture and for the game. */
  advance(milliseconds: number): void {
    this.#queue.batch(() => {
      if (!this.isTicking) return;
      const game = this.#game;
      const due = game.partTick + (milliseconds * TICKS_PER_SECOND) / 1000;
      game.partTick = due % 1;
      if (game.countdown) this.#countFrom(game.countdown - Math.floor(due));
      else this.#tick(game, Math.floor(due));
    }, milliseconds);
  }

  /** Finishes what is being shown, and publishes every pending event now. */
  skip(): void {
    this.#queue.skip();
    this.onSkip.publish();
  }

  report(code: ErrorCode, message: string): void {
    this.#queue.batch(() => this.#queue.push(() => this.onEvent.publish('game-error', { code, message })));
  }

  /** Saves the visitor's game, if it has changed. */
  save(): void {
    const game = this.#own;
    if (game?.isUnderWay) game.slot?.save(game.runner);
  }

  /** Another tab has written to storage. `here` says whether the visitor is in this one. */
  storageChanged(here: boolean): void {
    this.#persistence?.store.update();
    if (!this.#current) return;
    this.#catchUp(here);
    this.finishedGames.catchUp();
    if (this.#persistence) this.onChange.publish();
  }

  /** The game on the board, or the one that a replay has taken the place of. It deals none. */
  get #own(): Game | undefined {
    return this.#shelved ?? this.#current;
  }

  get #game(): Game {
    if (!this.#current) this.settle();
    return this.#current as Game;
  }

  /**
   * Takes up a newer save from another tab or element, and returns whether there was one. Unless the visitor is
   * `here`, it waits until it is in sight, so that two tabs never both move for the computer.
   */
  #catchUp(here = true): boolean {
    const { status, slot } = this.#game;
    if (status === 'over' || !slot?.isBehind || !this.#restore(here ? 'playing' : 'paused', true)) return false;
    this.#game.resumesItself = !here && this.#game.pace === 'turns';
    return true;
  }

  #applySettings(): void {
    this.#settings = this.#config.all.settings;
    this.onOptions.publish();
  }

  #useStorageKey(key: string | null): void {
    const { storage } = this.#environment;
    const report = this.report.bind(this);
    this.#persistence =
      key === null ? undefined : new Persistence(key, this.#spec.rules, this.#config, storage, report);
    this.days.store = this.#persistence?.store;
    this.#muted = this.#persistence?.store.latest.muted ?? this.#muted;
  }

  #openFinishedGames(): void {
    const { today } = this.days;
    this.finishedGames.open(this.#persistence?.finishedStore, this.#config.key, () => {
      const [runner, slot] = (today && this.#persistence?.finishedOn(today)) || [];
      return runner && this.#toGame(runner, 'visitor', 'over', slot).asFinished(!!this.settings.daily);
    });
  }

  /** `autostart` began the game on the board with no dealer, and the visitor has not moved. */
  get #isUnasked(): boolean {
    const game = this.#own;
    return (
      this.settings.autostart && !!game?.counts && game.isUnderWay && !game.deal && game.runner.actions?.length === 0
    );
  }

  /** Drops the game, and gives back its try. */
  #takeBack(): void {
    const { day } = this.#own as Game;
    if (day) this.days.giveBack(day);
    this.#drop();
  }

  /** The game stays on the board. If it `isMoved` to another key or owner, a game that is saved there comes first. */
  #keepInPlace(game: Game, isMoved: boolean): void {
    if (game.status === 'ready' && game.counts) game.awaitsDeal = !!this.dealing.dealer && !game.deal;
    if (isMoved && game.counts) {
      this.save();
      const earlier = game.slot;
      game.slot = this.#persistence?.newSlot(game);
      if (!this.#restore('paused') && game.isUnderWay && game.slot?.save(game.runner)) earlier?.discard();
    }
    this.onChange.publish();
  }

  /** A game with a clock never comes to the visitor already running. */
  #toGame(runner: Runner, player: Player, status: Status, slot?: SaveSlot): Game {
    const pace = this.#spec.pace?.(runner.options) ?? (runner.hasClock ? 'clock' : 'turns');
    const waits = status === 'playing' && player === 'visitor' && pace !== 'turns';
    const game = new Game(runner, pace, player, runner.world.ending ? 'over' : waits ? 'paused' : status);
    return Object.assign(game, { slot, day: slot?.day, deal: slot?.deal });
  }

  /** Throws `OptionError` for a wrong deal. */
  #newGame(player: Player, deal?: Deal, dealt?: Dealt): Game {
    const { rules } = this.#spec;
    const { seed: own, daily } = this.settings;
    const isBot = player === 'bot';
    const day = isBot ? undefined : this.days.today;
    // The bot must not give the day's game away.
    const usual = daily ? day && dailySeed(own, day) : own;
    const seed = deal?.seed == null ? (usual ?? freshSeed()) : (parseOption('seed', seedOption, deal.seed) as string);
    const options = deal?.options ? readRuleOptions(rules, deal.options) : this.#config.all.rules;
    const runner = new Runner(rules, options, seed, { room: isBot ? 1 : SAVE_ROOM });
    const slot = this.#persistence?.newSlot({ day, deal: dealt });
    const game = this.#toGame(runner, player, isBot ? 'playing' : 'ready', slot);
    return Object.assign(game, { day, deal: dealt, awaitsDeal: !isBot && !deal && !!this.dealing.dealer });
  }

  #isOutOfTries({ status, counts }: Game): boolean {
    return status === 'ready' && counts && this.days.triesLeft === 0;
  }

  #askDealer(start: () => void): void {
    const environment = this.#environment;
    const asked = environment.now();
    void this.dealing.ask({
      seed: this.settings.seed,
      readOptions: (options) => readRuleOptions(this.#spec.rules, options),
      makeGame: (deal, dealt) =>
        Object.assign(this.#newGame('visitor', deal, dealt), {
          dealExpiresAt: environment.now() + 1000 * (deal.expiresIn ?? Infinity),
        }),
      use: (game) => {
        this.#queue.batch(() => this.#put(game));
        if (environment.isVisible() && environment.now() - asked < PATIENCE_MS) start();
      },
      repeat: start,
    });
  }

  #putPractice(runner: Runner, status: Status): void {
    this.#queue.batch(() => {
      this.#leave();
      this.#put(Object.assign(this.#toGame(runner, 'visitor', status), { isPractice: true }));
    });
  }

  /** `auto` lets the attributes start the game or give it to the bot; `restore` prefers a saved one. */
  #deal({ auto = false, restore = false } = {}): void {
    this.#queue.batch(() => {
      this.#leave();
      if (restore && this.#restore('paused')) return;
      const { autoplay, autostart } = this.settings;
      const display = this.#environment.display();
      const game = this.#newGame(auto && autoplay && display.createBot ? 'bot' : 'visitor');
      this.#put(game);
      const bot = game.player === 'bot' && display.createBot?.();
      if (bot) game.nextMoves = botMoves(bot);
      const isToy = game.pace === 'toy' && !game.day && !this.#environment.prefersReducedMotion();
      if (!auto || !(autostart || isToy) || bot) return;
      if (game.awaitsDeal && !this.#environment.isVisible()) game.startsWhenSeen = true;
      else this.start('host');
    });
  }

  /** Puts the saved game on the board, and returns whether there was one. */
  #restore(status: Status, evenIfOver = false): boolean {
    const [runner, slot] = this.#persistence?.restore(evenIfOver) ?? [];
    if (runner) this.#put(this.#toGame(runner, 'visitor', status, slot));
    return !!runner;
  }

  #playBack(playback: Playback, status: Status): void {
    this.#leave();
    const shelved = this.#shelved ?? this.#game;
    const game = this.#toGame(playback.runner, 'replay', playback.finished ? 'over' : status);
    this.#put(Object.assign(game, { playback, nextMoves: playback.next }), shelved);
  }

  /** Gives up the game for good. */
  #drop(): void {
    this.skip();
    const game = this.#shelved ?? this.#game;
    game.slot?.discard();
    game.slot = undefined;
  }

  /** Before a game leaves the board, the page hears all that happened in it. */
  #leave(): void {
    if (this.#current) this.skip();
    this.save();
  }

  #put(game: Game, shelved?: Game): void {
    if (this.#current) this.skip();
    const isOver = game.counts && game.status === 'over' && game !== this.#shelved;
    this.#current = game;
    this.#shelved = shelved;
    this.dealing.forget();
    if (isOver) this.finishedGames.setLast(game.asFinished(!!this.settings.daily));
    this.onGame.publish();
    this.onChange.publish();
  }

  #setStatus(status: Status): void {
    this.#game.status = status;
    this.onChange.publish();
  }

  #getUnderWay(reason: PauseReason, isPressed = reason === 'player'): void {
    const game = this.#game;
    const triedOn = game.status === 'ready' && game.day;
    if (game.status === 'ready') this.#announce(game, 'game-start', { seed: game.runner.seed });
    else if (game.status === 'paused') this.#announce(game, 'game-resume', { reason });
    else return;
    Object.assign(game, { pauseReason: undefined, resumesItself: false });
    if (triedOn) this.days.begin(triedOn);
    this.#setStatus('playing');
    // A reload must find the try or the deal that was spent on it.
    if (triedOn || game.deal) this.save();
    if (isPressed && game.player === 'visitor') this.onEngage.publish();
  }

  #countFrom(ticks: number): void {
    const game = this.#game;
    const before = game.secondsToGo;
    game.countdown = Math.max(0, Math.round(ticks));
    if (game.secondsToGo === before) return;
    this.onCount.publish(game.secondsToGo);
    this.onChange.publish();
  }

  /** Queues an event of a visitor's game. */
  #announce({ counts }: Game, type: string, detail: Loose): void {
    if (counts) this.#queue.push(() => this.onEvent.publish(type, detail));
  }

  /** Queues a run of happenings, then the score and the ending that they led to. */
  #follow(game: Game, happenings: Happening<GameTypes>[]): void {
    const queue = this.#queue;
    const { runner, counts, deal } = game;
    const { score, ending } = runner.world;
    for (const happening of happenings) {
      const { type, ...detail } = happening;
      const isPublic = counts && runner.rules.events?.includes(type);
      queue.push(
        () => isPublic && this.onEvent.publish(type, detail),
        () => this.#environment.display().show?.(happening),
      );
    }
    if (score !== game.queuedScore) {
      game.queuedScore = score;
      queue.push(() => (game.shownScore = score));
      this.#announce(game, 'game-score', { score });
    }
    if (!ending || !game.isUnderWay) return;
    game.status = 'over';
    // Stored at once, so that reloading while the dice tumble cannot take the roll back.
    game.isNewBest = counts && !!this.#persistence?.keepIfBest(runner);
    if (game.day) this.days.finish(game.day, runner);
    if (counts) this.finishedGames.add(game.asFinished(!!this.settings.daily), game.day);
    game.slot?.save(runner);
    queue.push(() => {
      const result = runner.result as Result;
      game.isEndShown = true;
      this.onEnd.publish(result);
      this.onChange.publish();
      if (counts) this.onEvent.publish('game-over', { ...result, record: runner.record, ...(deal && { deal }) });
      else this.onEvent.publish('practice-over', { ...result });
    });
  }

  #tick(game: Game, count: number): void {
    const { runner, playback } = game;
    const before = runner.ticks;
    const hasChanged = runTicks(game, count, this.#environment.display(), {
      isBusy: () => this.busy,
      goesOn: () => game === this.#current && game.status === 'playing',
      queue: (happenings) => game === this.#current && this.#follow(game, happenings),
    });
    if (Math.floor(runner.ticks / SAVE_TICKS) > Math.floor(before / SAVE_TICKS)) this.save();
    // The clock may have stopped by itself, as when the last ball comes to rest.
    if (hasChanged || !this.isTicking) this.onChange.publish();
    if (this.busy || game !== this.#current) return;
    if (playback?.finished) {
      game.isEndShown = true;
      this.#setStatus('over');
    } else if (game.player === 'bot' && runner.world.ending && count > 0) {
      if (game.restTicks === 0) this.#queue.push(() => this.onEvent.publish('autoplay-over', { ...runner.result }));
      game.restTicks += count;
      if (game.restTicks >= REST_TICKS) this.#deal({ auto: true });
    }
  }
}

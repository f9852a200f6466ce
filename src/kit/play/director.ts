import { ActionError } from '../../logic/core/errors.js';
import { freshSeed } from '../../logic/core/random.js';
import { readRecord, type GameRecord } from '../../logic/core/record.js';
import { recordedOptions, replay } from '../../logic/core/replay.js';
import type { GameTypes, Happening } from '../../logic/core/rules.js';
import { Runner } from '../../logic/core/runner.js';
import type { Cabinet } from '../cabinet.js';
import type { ActionSource, PauseReason, Status } from '../events.js';
import { narrate, tell } from './narrator.js';
import { Playback, botPilot } from './pilot.js';
import { Session, type Mode } from './session.js';

/** Decides which game is on the board, and moves it between ready, playing, paused and over. */
export class Director {
  readonly #cabinet: Cabinet;
  #session?: Session;
  /** The game that a replay has taken the place of. */
  #shelved?: Session;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  get session(): Session {
    if (!this.#session) this.settle();
    return this.#session as Session;
  }

  /** Acts on the attributes and properties that were set since the last call. */
  settle(): void {
    const { settings, storage, timeline, canvas, emitter } = this.#cabinet;
    const update = settings.commit();
    if (!update) return;
    const { changed, newGame, problems } = update;
    timeline.batch(() => {
      timeline.push({ deliver: () => problems.forEach((problem) => emitter.report('bad-option', problem)) });
      if (changed.includes('persist')) storage.open();
      canvas.forgetSprites();
      const session = this.#session;
      if (newGame || !session) return this.#deal(!update.picked, !update.picked);
      const untouched = session.status === 'ready' || session.mode === 'autoplay';
      const toyAside = changed.includes('autoplay') && session.pace === 'toy';
      if ((untouched || toyAside) && changed.some((name) => /^(auto|persist)/.test(name))) this.#deal(true, true);
    });
  }

  reset(): void {
    this.#cabinet.storage.discard(this.#shelved ?? this.session);
    this.#deal(true, false);
  }

  /** The visitor starts over. */
  restart(): void {
    this.#cabinet.storage.discard(this.session);
    this.#deal(false, false);
    if (this.session.pace !== 'turns') this.start('player');
  }

  start(reason: PauseReason): void {
    if (this.session.mode === 'replay') this.closeReplay();
    if (this.session.mode === 'autoplay' || this.session.status === 'over') this.#deal(false, false);
    this.#cabinet.timeline.batch(() => this.#getUnderWay(reason));
  }

  pause(reason: PauseReason): void {
    const { timeline, storage, announcer, locale } = this.#cabinet;
    if (this.session.status === 'playing') timeline.skip();
    // A listener that the skip called may have changed the game.
    const { session } = this;
    if (session.status !== 'playing') return;
    session.status = 'paused';
    session.pauseReason = reason;
    storage.save(session);
    if (reason === 'player') announcer.say(locale.text('paused'));
    timeline.batch(() => tell(this.#cabinet, session, 'game-pause', { reason }));
    this.#cabinet.changed();
  }

  resume(reason: PauseReason): void {
    if (this.session.status === 'paused') this.#cabinet.timeline.batch(() => this.#getUnderWay(reason));
  }

  /** The game went out of sight, or lost focus. */
  lookAway(reason: 'hidden' | 'offscreen' | 'blur'): void {
    const { pace, mode, movesByItself } = this.session;
    const needsFocus = pace === 'clock' && mode === 'visitor' && this.#cabinet.settings.values.controls !== 'none';
    if (reason === 'blur' ? needsFocus : movesByItself) this.pause(reason);
  }

  /** The game is in sight again. A visitor's clock waits for the visitor, unless it never ran. */
  lookBack(): void {
    const { pace, mode, pauseReason, runner } = this.session;
    const waits = pace === 'clock' && mode === 'visitor' && runner.ticks > 0;
    if (!waits && (pauseReason === 'hidden' || pauseReason === 'offscreen')) this.resume('visible');
  }

  act(action: string, source: ActionSource): void {
    const cabinet = this.#cabinet;
    if (this.session.mode === 'replay') throw new ActionError('No action is allowed during a replay', 'replay');
    if (this.session.mode === 'autoplay') this.#deal(false, false);
    const { session } = this;
    const happenings: Happening<GameTypes>[] = [];
    if (typeof action === 'string' && session.status !== 'over') cabinet.view.guard?.(action, source);
    const played = session.runner.act(action, (happening) => happenings.push(happening));
    cabinet.announcer.refusal = '';
    cabinet.timeline.batch(() => {
      this.#getUnderWay(source === 'host' ? 'host' : 'player');
      tell(cabinet, session, 'game-action', { action: played, source });
      narrate(cabinet, session, happenings);
      // A game with a clock is saved when it pauses or the page goes away.
      if (session.pace === 'turns') cabinet.storage.save(session);
    });
  }

  /** Acts for the view, which has nobody to throw to: the visitor is told of a refusal. */
  attempt(action: string, source: ActionSource): boolean {
    if (!this.session.interactive) return false;
    try {
      this.act(action, source);
      return true;
    } catch (error) {
      if (!(error instanceof ActionError)) throw error;
      this.#cabinet.announcer.refuse(error);
      return false;
    }
  }

  load(input: unknown): void {
    const { definition, settings, storage } = this.#cabinet;
    const record = readRecord(input, [definition.rules]);
    const options = { ...recordedOptions(definition.rules, record) };
    for (const name of definition.keptOnLoad ?? []) options[name] = settings.rules[name];
    const runner = replay(definition.rules, record, options);
    storage.save(this.#open(runner, 'visitor', definition.pace(options) === 'turns' ? 'playing' : 'paused'));
  }

  watch(input: unknown): void {
    const { rules } = this.#cabinet.definition;
    const whole = replay(rules, readRecord(input, [rules]));
    // The runner's own record is a copy, which the caller cannot change during the replay.
    const playback = new Playback(whole.record as GameRecord, whole, 0);
    if (this.session.mode === 'visitor') this.lookAway('offscreen');
    this.#cabinet.timeline.skip();
    this.#playBack(playback, 0, 'playing');
  }

  seek(position: number, status: Status): void {
    const { pilot } = this.session;
    if (pilot instanceof Playback) this.#playBack(pilot, position, status);
  }

  closeReplay(): void {
    if (this.#shelved) this.#show(this.#shelved);
    this.lookBack();
  }

  /** Follows a bot's finished game with another. */
  nextAutoplay(): void {
    this.#deal(true, false);
  }

  #playBack(playback: Playback, position: number, status: Status): void {
    const shelved = this.#shelved ?? this.session;
    const cut = playback.cutAt(position);
    const runner = replay(this.#cabinet.definition.rules, cut);
    const pilot = new Playback(playback.record, runner, cut.actions.length);
    pilot.speed = playback.speed;
    this.#open(runner, 'replay', pilot.finished ? 'over' : status).pilot = pilot;
    this.#shelved = shelved;
  }

  /** Deals a game. `asConfigured` lets the attributes start it or give it to the bot; `restore` prefers a saved one. */
  #deal(asConfigured: boolean, restore: boolean): void {
    const { definition, settings, storage, presence, timeline } = this.#cabinet;
    const { seed, autoplay, autostart } = settings.values;
    const saved = restore ? storage.restore() : undefined;
    if (saved) return void this.#open(saved, 'visitor', 'paused');

    const runner = new Runner(definition.rules, settings.rules, seed ?? freshSeed());
    if (asConfigured && autoplay) {
      this.#open(runner, 'autoplay', 'playing').pilot = botPilot(this.#cabinet.view.createBot());
      return;
    }
    const session = this.#open(runner, 'visitor', 'ready');
    const startsAtOnce = autostart || (session.pace === 'toy' && !presence.reducedMotion);
    if (asConfigured && startsAtOnce) timeline.batch(() => this.#getUnderWay('host'));
  }

  #open(runner: Runner<GameTypes>, mode: Mode, status: Status): Session {
    const session = new Session(runner, this.#cabinet.definition.pace(runner.options), mode, status);
    this.#show(session);
    return session;
  }

  #show(session: Session): void {
    const cabinet = this.#cabinet;
    if (this.#session) {
      cabinet.letGo();
      cabinet.timeline.skip();
    }
    this.#session = session;
    this.#shelved = undefined;
    cabinet.announcer.clear();
    cabinet.loop.restart();
    cabinet.view.reset();
    cabinet.changed();
  }

  #getUnderWay(reason: PauseReason): void {
    const { session } = this;
    const { status } = session;
    if (status !== 'ready' && status !== 'paused') return;
    session.status = 'playing';
    session.pauseReason = undefined;
    if (status === 'ready') tell(this.#cabinet, session, 'game-start', { seed: session.runner.seed });
    else tell(this.#cabinet, session, 'game-resume', { reason });
    this.#cabinet.changed();
  }
}

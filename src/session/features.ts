import { Autoplay } from './autoplay.js';
import { Autostart } from './autostart.js';
import { Channel } from './channel.js';
import { Config } from './config.js';
import type { Days } from './days.js';
import { isSameOwner } from './dealer.js';
import type { Dealing } from './dealing.js';
import type { Feature, Request } from './feature.js';
import type { FinishedGames } from './finished-games.js';
import { LastGame } from './last-game.js';
import type { Loose, Settings } from './options.js';
import { Replay } from './replay.js';
import type { Saving } from './saving.js';
import { Seats } from './seats.js';
import { Session } from './session.js';
import type { Setup } from './setup.js';
import type { Environment, GameSpec } from './spec.js';

/** The features that only some options call for. Each keeps its finished games. */
export interface OptionalFeatures {
  saving: { Saving: typeof Saving; FinishedGames: typeof FinishedGames };
  days: { Days: typeof Days; FinishedGames: typeof FinishedGames };
  dealing: { Dealing: typeof Dealing; FinishedGames: typeof FinishedGames };
}

/** Where those come from. */
type Sources = { readonly [Name in keyof OptionalFeatures]: { get(): OptionalFeatures[Name] | undefined } };

export function featuresFor({ storageKey, dealer, host: { settings } }: Setup): (keyof OptionalFeatures)[] {
  const isUsed = { saving: storageKey !== null, days: settings.daily || settings.tries, dealing: dealer };
  return (['saving', 'days', 'dealing'] as const).filter((name) => isUsed[name]);
}

/** One element's session with its features plugged in. This is the only place that knows them all. */
export class Features {
  /** The options in force changed. */
  readonly onOptions = new Channel();
  readonly config: Config;
  readonly session: Session;
  readonly autostart: Autostart;
  readonly replay: Replay;
  readonly lastGame = new LastGame();
  saving?: Saving;
  days?: Days;
  dealing?: Dealing;
  finishedGames?: FinishedGames;
  /** Set while options wait for a feature that is on its way. */
  waiting?: Promise<unknown>;

  readonly #spec: GameSpec;
  readonly #environment: Environment;
  readonly #sources: Sources;
  readonly #autoplay: Autoplay;
  readonly #seats: Seats;
  #room?: Feature;
  #plugged: Feature[] = [];

  constructor(spec: GameSpec, environment: Environment, sources: Sources) {
    this.#spec = spec;
    this.#environment = environment;
    this.#sources = sources;
    this.config = new Config(spec);
    const session = (this.session = new Session(spec, environment, {
      features: () => this.#plugged,
      options: () => this.setup().all,
      putFirstGame: () => this.applyOptions(),
    }));
    this.autostart = new Autostart({ session, environment, setup: this.setup });
    this.replay = new Replay(session, spec.rules);
    this.#seats = new Seats({ session, environment });
    this.#autoplay = new Autoplay({ session, environment, settings: this.settings });
    this.config.choices.onChoose.subscribe(() => this.onOptions.publish());
  }

  readonly setup = (): Setup => this.config.inForce;

  readonly settings = (): Settings => this.config.inForce.all.settings;

  get triesLeft(): number {
    return this.days?.triesLeft ?? Infinity;
  }

  /** The rule options that the page asks for, or in a room the table's. */
  get ruleOptions(): Loose {
    return this.#room ? this.session.game.undermost.runner.options : this.config.asked.all.rules;
  }

  /** The value that an option has, or is about to have. Reading it puts nothing into force. */
  optionValue(name: string): unknown {
    const { config, session } = this;
    const { rules, settings } = config.asked.all;
    const options = config.committed && session.game.undermost.runner.options;
    return { ...settings, ...(options && !config.conflictsWith(options) ? options : rules) }[name];
  }

  /** Puts all that the page has set into force, together. */
  applyOptions(): void {
    if (this.config.isPending) this.session.batch(() => this.#apply());
  }

  /** Puts the game on the board that the options call for, and starts it if they say so. */
  nextByOptions(request: Request): void {
    this.session.batch(() => {
      this.session.next({ ...request, isAutomatic: true });
      this.autostart.startIfAsked();
    });
  }

  /** A room's feature comes with its widget, so that no other page carries it. With nothing, this takes it out. */
  plugInRoom(feature?: Feature): void {
    this.#room = feature;
    this.#plugged = this.inOrder();
  }

  /** Another tab has written to storage. `here` says whether the visitor is in this one. */
  storageChanged(here: boolean): void {
    const { saving, session } = this;
    if (!saving?.data) return;
    saving.data.store.update();
    saving.catchUp(session.game, here);
    this.finishedGames?.catchUp();
    session.changed();
  }

  /**
   * A feature may rely on those before it: an untouched game gives its try back before storage moves, a saved game
   * outranks the bot's, and a visitor with no try left asks no dealer. A room outranks them all.
   */
  protected inOrder(): Feature[] {
    const { autostart, replay, saving, days, dealing, lastGame, finishedGames } = this;
    return [
      autostart,
      replay,
      this.#autoplay,
      saving,
      days,
      dealing,
      this.#seats,
      lastGame,
      finishedGames,
      this.#room,
    ].filter((feature) => !!feature);
  }

  #apply(): void {
    const { config, session } = this;
    const [before, game] = [config.committed, config.committed && session.game.undermost];
    const conflicts = !game || config.conflictsWith(game.runner.options);
    config.commit();
    const { host, owner, storageKey } = this.setup();
    for (const problem of host.problems)
      if (!before?.host.problems.includes(problem)) session.report('bad-option', problem);
    this.#plugIn();

    const isNewOwner = !isSameOwner(owner, before?.owner);
    const isMoved = isNewOwner || storageKey !== (before?.storageKey ?? null);
    const change = { game, before: before?.host.settings, settings: host.settings, conflicts, isNewOwner, isMoved };
    const votes = this.#plugged.map((feature) => feature.configure?.(change));
    this.onOptions.publish();
    if (conflicts || votes.includes(true)) this.nextByOptions({ prefersUnfinished: true });
    session.commit('options');
    session.changed();
  }

  #plugIn(): void {
    const { session, setup, lastGame } = this;
    const [environment, { rules }] = [this.#environment, this.#spec];
    const { now, storage } = environment;
    const names = featuresFor(setup());
    const get = <Name extends keyof Sources>(name: Name) =>
      names.includes(name) ? this.#sources[name].get() : undefined;
    const [saving, days, dealing] = [get('saving'), get('days'), get('dealing')];
    const any = saving ?? days ?? dealing;
    const data = () => this.saving?.data;

    this.saving ??= saving && new saving.Saving({ session, storage, rules, choices: this.config.choices, setup });
    this.days ??= days && new days.Days({ session, now, setup, data, isHeld: () => !!this.dealing?.isWaiting });
    this.dealing ??= dealing && new dealing.Dealing({ session, environment, rules, setup });
    this.finishedGames ??=
      any &&
      new any.FinishedGames({
        now,
        setup,
        lastGame,
        data,
        today: () => this.days?.today,
        savedOn: (day) => this.saving?.finishedOn(day),
      });
    this.#plugged = this.inOrder();
  }
}

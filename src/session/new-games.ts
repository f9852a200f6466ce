// The ways in which the page or the visitor asks for another game.
import { seedOption } from '../logic/core/option-types.js';
import { parseOption } from '../logic/core/options.js';
import { freshSeed } from '../logic/core/random.js';
import { readRecord } from '../logic/core/read-record.js';
import { recordedOptions, replay } from '../logic/core/replay.js';
import type { Features } from './features.js';
import { SAVED_LENGTH_FACTOR, type Plan } from './game.js';
import type { FinishedGame } from './last-game.js';
import type { Loose } from './options.js';
import { reseated } from './seats.js';
import type { GameSpec } from './spec.js';

type Needs = Pick<Features, 'session' | 'config' | 'lastGame' | 'triesLeft' | 'nextByOptions'>;

export type NewGames = ReturnType<typeof newGames>;

export function newGames({ rules }: GameSpec, features: Needs) {
  const { session, config, lastGame } = features;
  const put = (plan: Plan) => session.put(() => session.make(plan));
  /** Whether the visitor has a game to start over with. */
  const canRestart = () => !session.game.isOrWillBeCounted || features.triesLeft > 0;

  /** Continues the game in a record. Throws `RecordError`. */
  function load(input: unknown): void {
    const record = readRecord(input, [rules]);
    const options = reseated(rules, recordedOptions(rules, record), config.inForce.host.given);
    put({ kind: 'own', runner: replay(rules, record, SAVED_LENGTH_FACTOR, options), status: 'playing' });
  }

  return {
    canRestart,
    load,

    /** Drops the game for the one that the options call for. */
    reset(): void {
      const isPractice = session.game.kind === 'practice';
      session.drop();
      if (!isPractice) lastGame.value = null;
      features.nextByOptions({ prefersUnfinished: isPractice });
    },

    /** The visitor starts over. One who comes from the bot's game or from practice gets the start screen first. */
    restart(): void {
      const { isUnderWay, isOrWillBeCounted, kind } = session.game;
      if (!canRestart()) return;
      session.drop();
      session.next({ prefersUnfinished: !isUnderWay || kind === 'practice' });
      const { pace, hasStartScreen } = session.game;
      if (pace === 'toy' || (hasStartScreen && isOrWillBeCounted)) session.start('player');
      else session.onEngage.publish();
    },

    /** Starts over with the visitor's choice of rule options, which later games keep. */
    pick(choice: Loose): void {
      config.choices.choose(choice);
      session.drop();
      session.next();
    },

    /** Makes this the last finished game again. It is shown too, unless a game is under way, dealt or of a day. */
    bringBack(finished: FinishedGame): void {
      const { kind, isIdle, day } = session.game;
      if (kind === 'own' && isIdle && !day) load(finished.record);
      lastGame.value = finished;
      session.changed();
    },

    /** Throws `OptionError`. */
    practice(seed?: string | null): void {
      put({ kind: 'practice', seed: parseOption('seed', seedOption, seed ?? freshSeed()) as string });
    },

    /** Begins the game on the board again with these actions played, as practice. */
    practiceFrom(actions: readonly string[]): void {
      const { runner } = session.game;
      const record = { ...runner.recordOf(actions.map((action) => [0, action])), ticks: 0 };
      put({ kind: 'practice', runner: replay(rules, record, SAVED_LENGTH_FACTOR, runner.options), status: 'playing' });
    },
  };
}

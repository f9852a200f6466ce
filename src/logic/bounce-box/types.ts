import type { Random } from '../core/random.js';
import type { GameTypes, World } from '../core/rules.js';
import type { Options, schema } from './options.js';
import type { Scene, Wall } from './scene.js';
import type { Solver } from './solver.js';

export type BounceBoxReason = 'time' | 'bounces' | 'dropped' | 'target';

export interface BounceBoxStats {
  /** Seconds played. */
  readonly seconds: number;
  /** Wall bounces so far. */
  readonly bounces: number;
  /** Kicks that struck a ball; always 0 under the classic rules. */
  readonly kicks: number;
  /** Kicks that struck nothing. */
  readonly misses: number;
}

export interface BounceBoxState extends BounceBoxStats {
  readonly rules: Options['rules'];
  readonly boxWidth: number;
  readonly boxHeight: number;
  readonly radius: number;
  /** Each ball's centre, from the left of the inside of the box. */
  readonly x: Float64Array;
  /** Each ball's centre, from the top. */
  readonly y: Float64Array;
  /** Each ball's speed to the right, in units a second. */
  readonly vx: Float64Array;
  /** Each ball's speed downward. */
  readonly vy: Float64Array;
  /** How many balls have not come to rest. */
  readonly awake: number;
  /** The ball that is being held, or null. */
  readonly held: number | null;
  /** The downward pull now, in units a second squared. */
  readonly gravity: number;
  /** Juggle's wind, as a pull to the right. */
  readonly wind: number;
  /** Seconds left, or null without a time limit. */
  readonly timeLeft: number | null;
}

/** Balls bounced off the walls. */
export interface BallBounceEvent {
  readonly type: 'ball-bounce';
  /** The bounces since the previous such event. */
  readonly count: number;
  /** The wall of the last of them. */
  readonly wall: Wall;
  /** The bounces of the whole game. */
  readonly bounces: number;
}

export type BounceBoxEvent = BallBounceEvent;

export type BounceBoxCue =
  | { readonly type: 'kick'; readonly ball: number; readonly x: number; readonly y: number }
  | { readonly type: 'miss'; readonly x: number; readonly y: number }
  | { readonly type: 'serve' }
  | { readonly type: 'drop'; readonly ball: number };

/** What juggle knows about a ball beyond its flight. */
export interface Football {
  /** Radians a second, clockwise. */
  spin: number;
  angle: number;
  /** The tick until which it hangs in the air, waiting to be played. */
  servedAt: number;
  /** The tick from which it can be kicked. */
  readyAt: number;
}

export interface BounceWorld extends World<BounceBoxReason> {
  readonly options: Options;
  readonly random: Random;
  readonly scene: Scene;
  /** Null in juggle. */
  readonly solver: Solver | null;
  /** Empty under the classic rules. */
  readonly footballs: Football[];
  hand: { readonly ball: number; readonly x: number; readonly y: number } | null;
  ticks: number;
  bounces: number;
  misses: number;
  wind: number;
  /** The wind that `wind` is turning toward. */
  gust: number;
}

export interface BounceBoxTypes extends GameTypes {
  name: 'bounce-box';
  schema: typeof schema;
  world: BounceWorld;
  state: BounceBoxState;
  stats: BounceBoxStats;
  event: BounceBoxEvent;
  cue: BounceBoxCue;
}

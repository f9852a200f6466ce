import { defineRules } from '../core/define-rules.js';
import { TICKS_PER_SECOND } from '../core/rules.js';
import { handleBall, tickClassic } from './classic.js';
import { checkOptions } from './conflicts.js';
import { kick, serve, tickJuggle } from './juggle.js';
import { scatter } from './layout.js';
import { schema } from './options.js';
import { WALLS } from './pile.js';
import { createScene } from './scene.js';
import { Solver } from './solver.js';
import type { BounceBoxStats, BounceBoxTypes, BounceWorld } from './types.js';

function stats({ ticks, bounces, score, misses, solver }: BounceWorld): BounceBoxStats {
  return { seconds: ticks / TICKS_PER_SECOND, bounces, kicks: solver ? 0 : score, misses };
}

export function timeLeft({ options, ticks }: BounceWorld): number | null {
  return options.timeLimit ? Math.max(0, options.timeLimit - ticks / TICKS_PER_SECOND) : null;
}

export const rules = defineRules<BounceBoxTypes>({
  name: 'bounce-box',
  revision: 1,
  options: schema,
  events: ['ball-bounce'],
  check: checkOptions,
  hasClock: () => true,
  hasRecord: (options) => options.rules === 'juggle',

  create({ options, random }) {
    const scene = createScene(options, options.balls + WALLS);
    const classic = options.rules === 'classic';
    if (classic) scatter(scene, options, random);
    const world: BounceWorld = {
      options,
      random,
      scene,
      solver: classic ? new Solver(scene) : null,
      footballs: [],
      hand: null,
      score: 0,
      ending: null,
      ticks: 0,
      bounces: 0,
      misses: 0,
      wind: 0,
      gust: 0,
    };
    if (!classic) serve(world);
    return world;
  },

  act: (world, action, { tell, recordAs }) =>
    recordAs(world.solver ? handleBall(world, world.solver, action) : kick(world, action, tell)),

  tick(world, { tell: emit }) {
    const { scene, solver } = world;
    const { bounceLimit, timeLimit } = world.options;
    world.ticks++;
    scene.bounces = 0;
    if (solver) tickClassic(world, solver);
    else tickJuggle(world, emit);

    // The game ends at the bounce that reaches the limit, so later ones in that tick do not count.
    const count = bounceLimit ? Math.min(scene.bounces, bounceLimit - world.bounces) : scene.bounces;
    if (count) {
      world.bounces += count;
      if (solver) world.score = world.bounces;
      emit?.({ type: 'ball-bounce', count, wall: scene.lastWall, bounces: world.bounces });
      if (world.bounces === bounceLimit) world.ending ??= { outcome: 'end', reason: 'bounces' };
    }
    if (timeLimit && world.ticks / TICKS_PER_SECOND >= timeLimit) world.ending ??= { outcome: 'end', reason: 'time' };
  },

  state(world) {
    const { scene, options } = world;
    const { count } = scene;
    return {
      ...stats(world),
      rules: options.rules,
      boxWidth: options.boxWidth,
      boxHeight: options.boxHeight,
      radius: options.radius,
      x: scene.x.slice(0, count),
      y: scene.y.slice(0, count),
      vx: scene.vx.slice(0, count),
      vy: scene.vy.slice(0, count),
      awake: world.solver?.awake ?? count,
      held: world.hand?.ball ?? null,
      gravity: scene.down.pull,
      wind: world.wind,
      timeLeft: timeLeft(world),
    };
  },

  stats,
});

import { ActionError, quote } from '../core/errors.js';
import type { Emit } from '../core/rules.js';
import { fly } from './flight.js';
import { collide } from './impact.js';
import { MAX_SIZE, readNumbers } from './options.js';
import { TICK, clamp, length } from './scene.js';
import type { BounceBoxTypes, BounceWorld } from './types.js';

/** How far from a ball's centre a kick still strikes it, in radii. A finger hides what it aims at. */
export const REACH = 1.6;

/** The score at which the second ball joins. */
const SECOND_BALL = 25;

/** How long a new ball hangs in the air. */
export const SERVE_TICKS = 75;

/** A ball that was just kicked cannot be kicked again for this long, so a double tap scores once. */
const RECOVERY_TICKS = 15;

/** How high a kick sends a ball, as a share of the room above the ground. */
const LIFT = 0.62;

/** What each kick adds to gravity, and to the strongest wind, as shares of the starting gravity. */
const GRAVITY_GROWTH = 0.016;
const WIND_GROWTH = 0.012;
const KICKS_PER_GUST = 4;

/** The spin of a kick at the edge of its reach, what is left of it after a tick, and how far it bends the flight. */
const FULL_SPIN = 16;
const SPIN_KEPT = 0.992;
const MAGNUS = 0.035;

export function serve({ footballs, ticks }: BounceWorld): void {
  footballs.push({ spin: 0, angle: 0, servedAt: ticks + SERVE_TICKS, readyAt: 0 });
}

export function kick(world: BounceWorld, action: string, emit: Emit<BounceBoxTypes>): string {
  const numbers = /^kick\b/.test(action) ? readNumbers(action.slice(4)) : [];
  const [x, y] = numbers;
  if (numbers.length !== 2 || !numbers.every((value) => Number.isInteger(value) && Math.abs(value) <= 2 * MAX_SIZE)) {
    throw new ActionError(
      `An action must be kick <x> <y>, in whole units within ±${2 * MAX_SIZE}, not ${quote(action)}`,
    );
  }
  const { scene, footballs } = world;
  let struck = -1;
  let nearest = scene.radius * REACH;
  for (let ball = 0; ball < scene.count; ball++) {
    const distance = length(scene.x[ball] - x, scene.y[ball] - y);
    if (distance > nearest || world.ticks < footballs[ball].readyAt) continue;
    struck = ball;
    nearest = distance;
  }
  if (struck < 0) {
    world.misses++;
    emit?.({ type: 'miss', x, y });
  } else {
    strike(world, struck, x, y);
    emit?.({ type: 'kick', ball: struck, x, y });
    raiseStakes(world, emit);
  }
  return `kick ${x} ${y}`;
}

/** The ball leaves away from the side on which it was struck, and harder when struck from below. */
function strike({ scene, footballs, ticks }: BounceWorld, ball: number, x: number, y: number): void {
  const { down } = scene;
  const reach = scene.radius * REACH;
  const aside = (scene.x[ball] - x) / reach;
  const below = (y - scene.y[ball]) / reach;
  const speed = Math.sqrt(2 * down.pull * LIFT * (down.max - down.min));
  scene.vx[ball] = 0.3 * scene.vx[ball] + 0.8 * aside * speed;
  scene.vy[ball] = -speed * (1 + 0.12 * below - 0.15 * aside * aside);
  footballs[ball] = {
    spin: aside * FULL_SPIN,
    angle: footballs[ball].angle,
    servedAt: 0,
    readyAt: ticks + RECOVERY_TICKS,
  };
}

function raiseStakes(world: BounceWorld, emit: Emit<BounceBoxTypes>): void {
  const { scene, options } = world;
  const score = ++world.score;
  const gravity = options.gravity[1];
  scene.down.pull = gravity * (1 + score * GRAVITY_GROWTH);
  if (score % KICKS_PER_GUST === 0) {
    world.gust = gravity * score * WIND_GROWTH * (0.4 + 0.6 * world.random.next()) * (world.random.below(2) ? 1 : -1);
  }
  if (score === options.target) world.ending = { outcome: 'win', reason: 'target' };
  else if (score === SECOND_BALL) {
    scene.x[1] = options.boxWidth * (scene.x[0] < options.boxWidth / 2 ? 0.75 : 0.25);
    scene.y[1] = options.boxHeight / 4;
    scene.count++;
    serve(world);
    emit?.({ type: 'serve' });
  }
}

export function tickJuggle(world: BounceWorld, emit: Emit<BounceBoxTypes>): void {
  const { scene, footballs, ticks } = world;
  const { y, vx, vy, down, glide } = scene;
  world.wind += clamp(world.gust - world.wind, -down.pull * TICK, down.pull * TICK) / 2;
  scene.across.pull = world.options.gravity[0] + world.wind;
  let flying = 0;
  for (let ball = 0; ball < scene.count; ball++) {
    const football = footballs[ball];
    if (ticks <= football.servedAt) continue;
    flying++;
    // Spin turns the velocity. Using the new vx for vy keeps the turn from adding speed.
    const turn = football.spin * MAGNUS * TICK;
    vx[ball] = (vx[ball] - turn * vy[ball]) * glide;
    vy[ball] = (vy[ball] + turn * vx[ball]) * glide;
    football.angle += football.spin * TICK;
    // Arithmetic on a spin that has dwindled to a subnormal number is slow.
    football.spin = Math.abs(football.spin) > 0.01 ? football.spin * SPIN_KEPT : 0;
    if (y[ball] + (vy[ball] + (down.pull * TICK) / 2) * TICK < down.max) fly(scene, ball);
    else {
      y[ball] = down.max;
      world.ending = { outcome: 'end', reason: 'dropped' };
      emit?.({ type: 'drop', ball });
    }
  }
  if (flying > 1 && !world.ending) collide(scene, 0, 1);
}

import RAPIER from '@dimforge/rapier2d-simd-compat';
import Matter from 'matter-js';
import { createGame } from '../../../src/logic/index.js';

await RAPIER.init();

// Each engine takes the same options, starts from the same balls, and gives `step()` and `read()`, a state like ours.

export function ours(options) {
  const game = createGame('bounce-box', { seed: 'bench', ...options });
  return { step: () => game.advance(1), read: () => game.state };
}

/** The centre and the size of each wall. */
function walls({ boxWidth, boxHeight }) {
  const thick = 200;
  return [
    [boxWidth / 2, -thick / 2, boxWidth + 2 * thick, thick],
    [boxWidth / 2, boxHeight + thick / 2, boxWidth + 2 * thick, thick],
    [-thick / 2, boxHeight / 2, thick, boxHeight],
    [boxWidth + thick / 2, boxHeight / 2, thick, boxHeight],
  ];
}

function stateOf(start, bodies, position, velocity, asleep) {
  const column = (vector, axis) => Float64Array.from(bodies, (body) => vector(body)[axis]);
  const awake = bodies.filter((body) => !asleep(body)).length;
  return {
    ...start,
    x: column(position, 'x'),
    y: column(position, 'y'),
    vx: column(velocity, 'x'),
    vy: column(velocity, 'y'),
    awake,
  };
}

export function rapier(options) {
  const start = ours(options).read();
  const { restitution = 1 } = options;
  // Rapier is tuned for metres, so it gets the scene with balls one metre wide.
  const unit = 2 * start.radius;
  const world = new RAPIER.World({ x: 0, y: start.gravity / unit });
  for (const wall of walls(start)) {
    const [x, y, width, height] = wall.map((size) => size / unit);
    world.createCollider(
      RAPIER.ColliderDesc.cuboid(width / 2, height / 2)
        .setTranslation(x, y)
        .setRestitution(restitution)
        .setFriction(0),
    );
  }
  const bodies = [...start.x.keys()].map((ball) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(start.x[ball] / unit, start.y[ball] / unit)
        .setLinvel(start.vx[ball] / unit, start.vy[ball] / unit),
    );
    world.createCollider(RAPIER.ColliderDesc.ball(0.5).setRestitution(restitution).setFriction(0), body);
    return body;
  });
  const scaled = ({ x, y }) => ({ x: x * unit, y: y * unit });
  return {
    step: () => world.step(),
    read: () =>
      stateOf(
        start,
        bodies,
        (body) => scaled(body.translation()),
        (body) => scaled(body.linvel()),
        (body) => body.isSleeping(),
      ),
  };
}

export function matter(options) {
  const start = ours(options).read();
  const material = { restitution: options.restitution ?? 1, friction: 0, frictionAir: 0, frictionStatic: 0 };
  const engine = Matter.Engine.create({
    gravity: { x: 0, y: start.gravity, scale: 1e-6 },
    enableSleeping: start.gravity > 0,
  });
  const bodies = [...start.x.keys()].map((ball) => {
    const body = Matter.Bodies.circle(start.x[ball], start.y[ball], start.radius, { ...material, inertia: Infinity });
    Matter.Body.setVelocity(body, { x: start.vx[ball] / 60, y: start.vy[ball] / 60 });
    return body;
  });
  Matter.Composite.add(engine.world, [
    ...bodies,
    ...walls(start).map((wall) => Matter.Bodies.rectangle(...wall, { isStatic: true })),
  ]);
  const velocity = (body) => Matter.Vector.mult(Matter.Body.getVelocity(body), 60);
  return {
    step: () => Matter.Engine.update(engine, 1000 / 60),
    read: () =>
      stateOf(
        start,
        bodies,
        (body) => body.position,
        velocity,
        (body) => body.isSleeping,
      ),
  };
}

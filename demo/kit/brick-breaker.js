import { burst, circle, clamp, defineGame, drawImage, fade, keyInput, linear } from 'arcade-elements/kit';
import { clockText, melody, radial, roundBox, shade } from 'arcade-elements/kit';
import { decimal, defineRules, image, integer, seconds } from 'arcade-elements/kit/rules';

const [WIDTH, HEIGHT, RADIUS] = [480, 520, 7];
const PADDLE = { y: 480, width: 84, height: 16 };
const BRICK = { width: 46, height: 22 };

/** A wall that is the same on both sides, with gaps and tough bricks where the seed puts them. */
function buildWall({ options, random }) {
  return Array.from({ length: options.rows * 5 }, (_, place) => {
    const [column, row] = [place % 5, Math.floor(place / 5)];
    const brick = { y: 54 + row * BRICK.height, row, hits: column === 4 ? 1 : random.pick([0, 1, 1, 1, 1, 2]) };
    return brick.hits ? [column, 9 - column].map((at) => ({ ...brick, x: 10 + at * BRICK.width })) : [];
  }).flat();
}

/** Sends the ball up, leaning from -1 on the left to 1 on the right. It gets faster as the score grows. */
function sendUp(world, lean, { speed }) {
  const pace = speed * Math.min(7.5, 4.5 + world.score / 250);
  Object.assign(world.ball, { vx: 0.8 * lean * pace, vy: -pace * Math.sqrt(1 - 0.64 * lean * lean) });
  world.streak = 0;
}

/** Moves the ball along one axis, and turns it back at a wall or a brick. */
function roll(world, axis, { emit }) {
  const { ball, bricks } = world;
  const to = { x: ball.x, y: ball.y, [axis]: ball[axis] + ball[`v${axis}`] };
  const isNear = (from, length, place) => place > from - RADIUS && place < from + length + RADIUS;
  const brick = bricks.find(({ x, y }) => isNear(x, BRICK.width, to.x) && isNear(y, BRICK.height, to.y));
  if (!brick && to.x >= RADIUS && to.x <= WIDTH - RADIUS && to.y >= RADIUS) return Object.assign(ball, to);
  ball[`v${axis}`] *= -1;
  if (!brick) return emit('bounce');
  world.score += 10 * ++world.streak;
  world.best = Math.max(world.best, world.streak);
  if (--brick.hits === 0) bricks.splice(bricks.indexOf(brick), 1);
  return emit('hit', { ...brick, streak: world.streak });
}

export const rules = defineRules({
  name: 'brick-breaker',
  options: { rows: integer(1, 9, 5), balls: integer(1, 9, 3), speed: decimal(0.5, 2, 1), time: seconds(0, 900, 0) },
  inputs: { steer: decimal(-1, 1, 0), aim: integer(0, WIDTH, WIDTH / 2) },
  actions: ['launch'],
  create(context) {
    const ball = { x: WIDTH / 2, y: PADDLE.y - RADIUS, vx: 0, vy: 0 };
    const tally = { balls: context.options.balls, streak: 0, best: 0, ticks: 0 };
    return { bricks: buildWall(context), ball, paddle: WIDTH / 2, aimed: WIDTH / 2, ...tally };
  },
  act: (world, _, { options, random }) => world.ball.vy || sendUp(world, random.next() - 0.5, options),
  tick(world, context) {
    const [{ ball, input }, { options, emit, end }] = [world, context];
    // A pointer that lies still leaves the paddle to the keys.
    if (input.aim !== world.aimed) world.paddle = world.aimed = input.aim;
    world.paddle = clamp(world.paddle + 8 * input.steer, PADDLE.width / 2, WIDTH - PADDLE.width / 2);
    if (ball.vy) ['x', 'y'].forEach((axis) => roll(world, axis, context));
    else ball.x = world.paddle;
    const lean = (ball.x - world.paddle) / (PADDLE.width / 2 + RADIUS);
    if (ball.vy > 0 && Math.abs(ball.y - PADDLE.y - 3) < RADIUS + 3 && Math.abs(lean) < 1) {
      // A little chance keeps the ball from going round and round on one path.
      sendUp(world, 0.93 * lean + 0.14 * (context.random.next() - 0.5), options);
      emit('bounce');
    } else if (ball.y > HEIGHT + RADIUS) {
      emit('miss', { x: ball.x, y: HEIGHT, count: --world.balls });
      if (world.balls === 0) end('lose', 'balls');
      else Object.assign(ball, { x: world.paddle, y: PADDLE.y - RADIUS, vx: 0, vy: 0 });
    }
    if (world.bricks.length === 0) end('win', 'cleared');
    if (++world.ticks >= (options.time || Infinity) * 60) end('lose', 'time');
  },
  stats: ({ best, ticks }) => ({ streak: best, seconds: ticks / 60 }),
});

function paintBrick(stage, { x, y, row, hits }) {
  const color = hits > 1 ? stage.colors.tough : stage.colors[`brick-${(row % 4) + 1}`];
  stage.stamp(color, { x, y, ...BRICK }, (context) => {
    const face = linear(context, 0, 0, 0, 22, shade(color, 0.35), color, shade(color, -0.3));
    roundBox(context, { x: 1, y: 1, width: 44, height: 20 }, 4, face);
    roundBox(context, { x: 4, y: 3, width: 38, height: 4 }, 2, '#fff5');
    for (const rivet of hits > 1 ? [8, 38] : []) circle(context, rivet, 13, 2, shade(color, -0.5));
  });
}

function paint(context, stage) {
  const { world, colors, settings, size, blend } = stage;
  const { x, y, vx, vy } = world.ball;
  const sky = radial(context, WIDTH / 2, 90, HEIGHT, shade(colors.night, 0.14), shade(colors.night, -0.4));
  roundBox(context, { x: 0, y: 0, ...size }, 0, sky);
  stage.backdrop(context, { x: 0, y: 0, ...size }, colors.night);
  for (const brick of world.bricks) paintBrick(stage, brick);
  const paddle = { ...PADDLE, x: world.paddle - PADDLE.width / 2 };
  const picture = stage.image(settings.paddleSrc);
  if (picture) drawImage(context, picture, paddle);
  else roundBox(context, paddle, 8, colors.tough);
  // Between two ticks the ball is drawn part of the way, so that it moves evenly on any screen.
  const behind = (ticks) => [x + vx * (blend - 1 - ticks), y + vy * (blend - 1 - ticks)];
  for (const ticks of [4, 3, 2, 1]) circle(context, ...behind(ticks), RADIUS - ticks, fade(colors.ball, 0.16));
  circle(context, ...behind(0), RADIUS, colors.ball);
}

function show(stage, { type, x, y, row, hits, streak, count }) {
  if (type === 'bounce') return stage.play([{ pitch: 260, length: 0.05 }]);
  if (type === 'miss') {
    stage.effect(600, burst({ x, y }, stage.colors.danger, 90, 14));
    stage.play(melody(220, [0, -3, -7], 0.08));
    if (count) [stage.callout, stage.say].forEach((tell) => tell(stage.text('balls-left', { count })));
  } else {
    if (!hits) stage.effect(450, burst({ x: x + 23, y: y + 11 }, stage.colors[`brick-${(row % 4) + 1}`], 42));
    stage.play(melody(440, [Math.min(streak, 18)], 0.04));
    if (streak % 5 === 0) stage.callout(stage.text('in-a-row', { count: streak }));
  }
  return stage.world.ending ? 500 : 0;
}

/** The bot meets the ball off centre, so as to send it towards the lowest brick. */
function nextAction({ ball, bricks, ticks }) {
  const lean = clamp((bricks.at(-1).x + 23 - ball.x) / 8, -24, 24) + 12 * Math.sin(ticks / 47) * Math.sin(ticks / 211);
  const aim = clamp(Math.round(ball.x - lean), 0, WIDTH);
  return ball.vy ? `input aim ${aim}` : ticks % 30 === 29 ? 'launch' : null;
}

function createView(stage) {
  const stat = (key, value) => ({ label: stage.text(key), value });
  const timeLeft = () => clockText(Math.ceil(stage.options.time - stage.world.ticks / 60));
  return {
    ...keyInput(stage, {
      left: { keys: ['ArrowLeft', 'KeyA'], isHeld: true },
      right: { keys: ['ArrowRight', 'KeyD'], isHeld: true },
      launch: ['Space'],
    }),
    input: () => ({ steer: stage.axis('left', 'right'), aim: stage.pointer?.x }),
    press: () => ({ release: () => stage.act('launch') }),
    size: () => ({ width: WIDTH, height: HEIGHT }),
    show: (happening) => show(stage, happening),
    paint: (context) => paint(context, stage),
    scoreboard: () => [
      stat('score', stage.score),
      stat('balls', stage.world.balls),
      stage.options.time ? stat('time', timeLeft()) : stat('bricks', stage.world.bricks.length),
    ],
    summary: ({ score, stats }) => ({
      stats: [stat('score', score), stat('streak', stats.streak), stat('time', clockText(stats.seconds))],
    }),
    createBot: () => ({ pause: 0, next: () => nextAction(stage.world) }),
  };
}

const en = {
  title: 'Brick Breaker',
  challenge: 'Break every brick.',
  intro: 'Move the paddle, and press to launch. Bricks score more when you hit several in a row.',
  left: 'Left',
  right: 'Right',
  launch: 'Launch',
  balls: 'Balls',
  bricks: 'Bricks',
  streak: 'Best run',
  'in-a-row': '{count} in a row!',
  'balls-left': { one: 'Last ball', other: '{count} balls left' },
  'reason-cleared': 'The wall is down.',
  'reason-balls': 'That was the last ball.',
  'reason-time': 'Time ran out.',
};

const bricks = { 'brick-1': '#ff5a6e', 'brick-2': '#ffb02e', 'brick-3': '#2fd39a', 'brick-4': '#4d9bff' };
const colors = { night: 'var(--_skin-ground, #171c3d)', ball: 'var(--_skin-ink, #fff)', tough: '#aab3cc', ...bricks };
const settings = { paddleSrc: image(new URL('paddle.svg', import.meta.url)) };

defineGame({ rules, createView, messages: { en }, colors, settings });

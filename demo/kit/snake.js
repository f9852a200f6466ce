import { burst, circle, defineGame, keyInput, melody, radial, roundBox, shade, trace } from 'arcade-elements/kit';
import { decimal, defineRules, flag, integer } from 'arcade-elements/kit/rules';

const WAYS = { up: { x: 0, y: -1 }, left: { x: -1, y: 0 }, down: { x: 0, y: 1 }, right: { x: 1, y: 0 } };

const same = (one, other) => one.x === other.x && one.y === other.y;
const beside = ({ x, y }, way) => ({ x: x + WAYS[way].x, y: y + WAYS[way].y });
/** Ticks to a step: the snake speeds up as it grows. */
const stepTicks = (score, { speed }) => Math.round(Math.max(5, 10 - Math.floor(score / 5)) / speed);

/** The tail's cell is free by the time that the head gets there. */
const isFree = (body, size, cell) =>
  [cell.x, cell.y].every((place) => place >= 0 && place < size) && !body.slice(0, -1).some((part) => same(part, cell));

function placeApple(body, { options: { size }, random }) {
  const cells = Array.from({ length: size * size }, (_, place) => ({ x: place % size, y: Math.floor(place / size) }));
  return random.pick(cells.filter((cell) => !body.some((part) => same(part, cell)))) ?? null;
}

export const rules = defineRules({
  name: 'snake-pit',
  options: { size: integer(8, 30, 15), speed: decimal(0.5, 2, 1), apples: integer(0, 800, 0) },
  actions: ['up', 'left', 'down', 'right'],
  events: ['apple-eaten'],
  create(context) {
    const y = Math.floor(context.options.size / 2);
    const body = [3, 2, 1].map((x) => ({ x, y }));
    return { body, behind: { x: 0, y }, ways: ['right'], wait: 0, apple: placeApple(body, context) };
  },
  // Two quick turns are both kept, for a turn on the spot.
  act({ ways }, action) {
    const isTurn = !WAYS[action].x !== !WAYS[ways.at(-1)].x;
    if (isTurn && ways.length < 3) ways.push(action);
  },
  tick(world, context) {
    const { body, ways } = world;
    if (world.wait + 1 < stepTicks(world.score, context.options)) return world.wait++;
    if (ways.length > 1) ways.shift();
    const head = beside(body[0], ways[0]);
    if (!isFree(body, context.options.size, head)) {
      context.emit('crash', body[0]);
      return context.end(context.options.apples ? 'lose' : 'end', 'crash');
    }
    body.unshift(head);
    world.wait = 0;
    world.behind = same(head, world.apple) ? body.at(-1) : body.pop();
    if (!same(head, world.apple)) return;
    world.score++;
    world.apple = placeApple(body, context);
    context.emit('apple-eaten', head);
    if (!world.apple || world.score === context.options.apples) context.end('win', 'full');
  },
  stats: ({ body }) => ({ length: body.length }),
});

/** The bot takes the free cell that is nearest to the apple. */
function chooseWay({ body, ways, apple }, size) {
  const distance = (way) => Math.abs(beside(body[0], way).x - apple.x) + Math.abs(beside(body[0], way).y - apple.y);
  const open = Object.keys(WAYS).filter((way) => isFree(body, size, beside(body[0], way)));
  const [best = null] = open.sort((one, other) => distance(one) - distance(other));
  return ways.length === 1 && best !== ways[0] ? best : null;
}

function paintSnake(context, { world, options, colors, blend }) {
  const { body, behind, wait, score } = world;
  const progress = Math.min(1, (wait + blend) / stepTicks(score, options));
  const glide = (from, to) => ({ x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress });
  const head = glide(body[1], body[0]);
  const line = [head, ...body.slice(1), glide(behind, body.at(-1))];
  context.lineCap = context.lineJoin = 'round';
  trace(context, line, shade(colors.snake, -0.35), 0.82);
  trace(context, line, colors.snake, 0.68);
  trace(context, line, shade(colors.snake, 0.2), 0.2);
  circle(context, head.x, head.y, 0.44, colors.snake);
  const ahead = { x: body[0].x - body[1].x, y: body[0].y - body[1].y };
  for (const side of [-0.22, 0.22]) {
    const [x, y] = [head.x + ahead.y * side, head.y + ahead.x * side];
    circle(context, x, y, 0.18, '#fff');
    circle(context, x + ahead.x * 0.07, y + ahead.y * 0.07, 0.09, '#112');
  }
}

function paintApple(context, { x, y }, { apple, lawn }) {
  circle(context, x, y + 0.1, 0.4, shade(lawn, -0.2));
  circle(context, x, y, 0.4, radial(context, x - 0.14, y - 0.14, 0.55, shade(apple, 0.5), apple, shade(apple, -0.2)));
  roundBox(context, { x, y: y - 0.52, width: 0.3, height: 0.18 }, 0.1, shade(lawn, -0.5));
}

function createView(stage) {
  // A unit of the board is one cell, and the hedge is half a cell thick.
  const side = () => stage.options.size + 1;
  return {
    ...keyInput(stage, {
      up: ['ArrowUp', 'KeyW'],
      left: ['ArrowLeft', 'KeyA'],
      down: ['ArrowDown', 'KeyS'],
      right: ['ArrowRight', 'KeyD'],
    }),
    size: () => ({ width: side(), height: side() }),
    show({ type, x, y }) {
      const isCrash = type === 'crash';
      stage.effect(500, burst({ x: x + 1, y: y + 1 }, isCrash ? '#fff' : stage.colors.apple, isCrash ? 3 : 1.6));
      stage.play(isCrash ? [{ pitch: 180, length: 0.3, wave: 'noise' }] : melody(520, [0, 7], 0.05));
      if (!isCrash && stage.world.score % 5 === 0 && stage.world.score <= 25) stage.callout(stage.text('faster'));
      return isCrash ? 500 : 0;
    },
    paint(context) {
      const { world, colors, options, settings } = stage;
      roundBox(context, { x: 0, y: 0, ...stage.size }, 0, shade(colors.lawn, -0.45));
      roundBox(context, { x: 0.5, y: 0.5, width: options.size, height: options.size }, 0.1, colors.lawn);
      stage.backdrop(context, { x: 0.5, y: 0.5, width: options.size, height: options.size }, colors.lawn);
      context.translate(1, 1);
      context.fillStyle = '#0000000f';
      for (let y = 0; settings.checks && y < options.size; y++)
        for (let x = y % 2; x < options.size; x += 2) context.fillRect(x - 0.5, y - 0.5, 1, 1);
      if (world.apple) paintApple(context, world.apple, colors);
      paintSnake(context, stage);
    },
    scoreboard: () => [
      { label: stage.text('apples'), value: stage.world.score, goal: stage.options.apples },
      { label: stage.text('length'), value: stage.world.body.length },
    ],
    challenge: () => stage.text(stage.options.apples ? 'goal' : 'challenge', { count: stage.options.apples }),
    createBot: () => ({ pause: 0, next: () => chooseWay(stage.world, stage.options.size) }),
  };
}

const en = {
  title: 'Snake',
  challenge: 'Eat as many apples as you can.',
  goal: { one: 'Eat {count} apple.', other: 'Eat {count} apples.' },
  intro: 'Steer clear of the hedge and your own tail.',
  up: 'Up',
  left: 'Left',
  down: 'Down',
  right: 'Right',
  apples: 'Apples',
  length: 'Length',
  faster: 'Faster!',
  'option-checks': 'Chequered lawn',
  'reason-crash': 'The snake crashed.',
  'reason-full': 'The snake has eaten its fill.',
};

const colors = { lawn: 'var(--_skin-ground, #9ccc58)', snake: 'var(--_skin-piece-2, #3f63e0)', apple: '#e5372f' };
const settings = { checks: flag(true) };

defineGame({ rules, createView, messages: { en }, colors, settings, playerOptions: ['checks'] });

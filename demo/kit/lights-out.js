import { circle, defineGame, fade, gridInput, linear, melody, radial, roundBox, shade } from 'arcade-elements/kit';
import { ActionError, defineRules, integer } from 'arcade-elements/kit/rules';

/** Switches a lamp and its four neighbours. Pressing twice undoes it, so `answer` keeps what is left to press. */
function toggle(world, size, place) {
  const away = (other) =>
    Math.abs((other % size) - (place % size)) + Math.abs(Math.floor(other / size) - Math.floor(place / size));
  world.lit = world.lit.map((isLit, other) => (away(other) <= 1 ? !isLit : isLit));
  world.answer[place] = !world.answer[place];
}

export const rules = defineRules({
  name: 'lights-out',
  options: { size: integer(3, 7, 5) },
  actions: ['#'],
  ranking: { name: 'moves', lowerIsBetter: true },
  create({ options: { size }, random }) {
    const world = { lit: Array(size * size).fill(false), answer: Array(size * size).fill(false), moves: 0 };
    for (let count = 0; count < size || !world.lit.includes(true); count++)
      toggle(world, size, random.below(size * size));
    return world;
  },
  act(world, action, { options: { size }, emit, end }) {
    const place = Number(action);
    if (place >= size * size) throw new ActionError('There is no such lamp.');
    const before = world.lit;
    toggle(world, size, place);
    world.moves++;
    emit('press', { before });
    if (!world.lit.includes(true)) end('win', 'dark');
  },
  stats: ({ moves }) => ({ moves }),
});

function paintLamp(context, { colors }, x, y, side, light) {
  const key = { x: x - side * 0.44, y: y - side * 0.44, width: side * 0.88, height: side * 0.88 };
  const face = linear(context, x, key.y, x, y + side / 2, shade(colors.case, 0.2), shade(colors.case, 0.06));
  const glow = radial(context, x, y - side * 0.1, side * 0.6, shade(colors.lamp, 0.8), colors.lamp);
  roundBox(context, { ...key, y: key.y + side * 0.04 }, side * 0.2, shade(colors.case, -0.5));
  roundBox(context, key, side * 0.2, face);
  circle(context, x, y, side * 0.07, fade(colors.lamp, 0.18));
  context.globalAlpha = light;
  circle(context, x, y, side * 0.8, radial(context, x, y, side * 0.8, fade(colors.lamp, 0.7), fade(colors.lamp, 0)));
  roundBox(context, key, side * 0.2, glow);
  context.globalAlpha = 1;
}

function createView(stage) {
  const box = { x: 16, y: 16, width: 448, height: 448 };
  const placeOf = ({ column, row }) => row * stage.options.size + column;
  const litCount = () => stage.world.lit.filter(Boolean).length;
  let change;
  return {
    ...gridInput(stage, () => ({
      columns: stage.options.size,
      rows: stage.options.size,
      box,
      label: (cell) => stage.text(stage.world.lit[placeOf(cell)] ? 'on' : 'off'),
      activate: (cell) => stage.act(String(placeOf(cell))),
    })),
    reset: () => (change = { before: stage.world.lit, progress: () => 1 }),
    show({ before }) {
      change = { before, progress: stage.tween(180) };
      stage.play(melody(330, [0, 12 - Math.min(11, litCount())], 0.05));
      stage.say(stage.text('left', { count: litCount() }));
      return litCount() ? 0 : 500;
    },
    paint(context) {
      const { size } = stage.options;
      const [side, progress] = [box.width / size, change.progress()];
      roundBox(context, { x: 0, y: 0, ...stage.size }, 0, stage.colors.case);
      stage.world.lit.forEach((isLit, place) => {
        const [x, y] = [(place % size) + 0.5, Math.floor(place / size) + 0.5];
        const light = change.before[place] * (1 - progress) + isLit * progress;
        paintLamp(context, stage, box.x + x * side, box.y + y * side, side, light);
      });
    },
    scoreboard: () => [
      { label: stage.text('moves'), value: stage.world.moves },
      { label: stage.text('lit'), value: litCount() },
    ],
    caption: () => stage.text('intro'),
    createBot: () => ({ pause: 700, next: () => String(stage.world.answer.indexOf(true)) }),
  };
}

const en = {
  intro: 'Switch every lamp off. Each lamp also switches the ones next to it.',
  on: 'On',
  off: 'Off',
  moves: 'Moves',
  lit: 'Lit',
  left: { one: '{count} lamp is on', other: '{count} lamps are on' },
  'reason-dark': 'All dark.',
};

defineGame({ rules, createView, messages: { en }, colors: { case: '#1e2342', lamp: '#ffb830' } });

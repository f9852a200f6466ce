import { circle, defineGame, easeIn, gridInput, linear, picker, roundBox, seatPlay, shade } from 'arcade-elements/kit';
import { ActionError, OptionError, choice, defineRules, text } from 'arcade-elements/kit/rules';

const ROWS = 6;
/** From the middle out, since the middle is worth most. */
const COLUMNS = [3, 2, 4, 1, 5, 0, 6];
const DEPTHS = { easy: 2, medium: 5, hard: 9 };

const other = (side) => (side === 'red' ? 'yellow' : 'red');
const openIn = (stacks) => COLUMNS.filter((column) => stacks[column].length < ROWS);
const statsOf = ({ moves, stacks }) => ({ moves: Math.ceil(moves / 2), free: 7 * ROWS - stacks.flat().length });

/** Drops a disc, and returns the line of four or more that it makes, if it makes one. */
function drop(stacks, column, side) {
  const row = stacks[column].push(side) - 1;
  for (const [across, up] of [[0, 1], ...[1, 0, -1].map((slope) => [1, slope])]) {
    const reach = (sign, step = sign) =>
      stacks[column + step * across]?.[row + step * up] === side ? reach(sign, step + sign) : step - sign;
    const [first, last] = [reach(-1), reach(1)];
    const placeAt = (_, index) => ({ column: column + (first + index) * across, row: row + (first + index) * up });
    if (last - first >= 3) return Array.from({ length: last - first + 1 }, placeAt);
  }
  return null;
}

/** The world after the columns in `opening`, or null if a game cannot go on from them. */
function worldAfter(opening) {
  const world = { stacks: COLUMNS.map(() => []), turn: 'red', line: [], moves: 0 };
  for (const [column] of opening.matchAll(/[^\s,]/g)) {
    if (!(world.stacks[column]?.length < ROWS) || drop(world.stacks, Number(column), world.turn)) return null;
    world.turn = other(world.turn);
  }
  return openIn(world.stacks).length ? world : null;
}

export const rules = defineRules({
  name: 'four-in-a-row',
  options: { level: choice(['medium', 'easy', 'hard']), opening: text(120, '') },
  actions: ['#'],
  ranking: { name: 'moves', lowerIsBetter: true },
  check({ opening }) {
    if (!worldAfter(opening)) throw new OptionError('opening must be columns 0 to 6 that end no game', ['opening']);
  },
  create: ({ options }) => worldAfter(options.opening),
  sides: ['red', 'yellow'],
  turn: ({ turn }) => turn,
  act(world, action, { emit, end }) {
    const [column, side] = [Number(action), world.turn];
    if (!openIn(world.stacks).includes(column)) throw new ActionError('That column has no room.');
    world.line = drop(world.stacks, column, side) ?? [];
    world.turn = other(side);
    world.moves++;
    emit('drop', { side, column, row: world.stacks[column].length - 1, isWin: world.line.length > 0 });
    if (world.line.length) end(side, 'four');
    else if (!openIn(world.stacks).length) end('draw', 'full');
  },
  stats: statsOf,
});

/** What a move is worth to the side that makes it: a win, the sooner the better, or else a hold on the middle. */
function* worthOf(stacks, column, side, depth, floor, ceiling) {
  if (depth > 2) yield;
  const gain = 3 - Math.abs(column - 3);
  const hasWon = drop(stacks, column, side);
  const replies = hasWon || depth === 1 ? [] : openIn(stacks);
  let worth = hasWon ? 1000 * depth : replies.length ? ceiling : gain;
  for (const reply of replies) {
    if (worth <= floor) break;
    worth = Math.min(worth, gain - (yield* worthOf(stacks, reply, other(side), depth - 1, gain - worth, gain - floor)));
  }
  stacks[column].pop();
  return worth;
}

/** The computer. Each `yield` lets the page breathe, and a little chance makes each seed its own game. */
function* think({ stacks, turn }, { options, random }) {
  let best = { worth: -Infinity };
  for (const column of openIn(stacks)) {
    const worth = (yield* worthOf(stacks, column, turn, DEPTHS[options.level], -1e6, 1e6)) + random.next() * 2.5;
    if (worth > best.worth) best = { worth, column };
  }
  return String(best.column);
}

/** The rack, and a row above it where the next disc waits. */
const box = { x: 10, y: 4, width: 490, height: 490 };
const centreOf = ({ column, row }) => ({ x: box.x + 70 * column + 35, y: box.y + box.height - 70 * row - 35 });

function paintDisc(stage, side, { x, y }) {
  stage.stamp(side, { x: x - 31, y: y - 31, width: 62, height: 62 }, (context) => {
    const color = stage.colors[side];
    circle(context, 31, 31, 31, linear(context, 0, 0, 0, 62, shade(color, 0.25), shade(color, -0.25)));
    circle(context, 31, 31, 21, linear(context, 0, 10, 0, 52, shade(color, -0.2), shade(color, 0.2)));
    // Red has a ring too, so that colour alone tells nothing.
    if (side === 'red') circle(context, 31, 31, 10, shade(color, 0.55), 4);
  });
}

function paintRack(context, { rack }) {
  const face = linear(context, 0, 74, 0, 504, shade(rack, 0.15), shade(rack, -0.25));
  const holes = COLUMNS.flatMap((column) => [0, 1, 2, 3, 4, 5].map((row) => centreOf({ column, row })));
  roundBox(context, { x: 0, y: 71, width: 510, height: 460 }, 16, face);
  for (const { x, y } of holes) circle(context, x, y, 32, linear(context, 0, y - 32, 0, y + 32, '#0008', '#fff6'));
  context.globalCompositeOperation = 'destination-out';
  for (const { x, y } of holes) circle(context, x, y, 29, '#000');
}

function createView(stage) {
  const seats = seatPlay(stage, rules, think);
  const levels = () => Object.keys(DEPTHS).map((level) => [level, stage.text(level)]);
  const strength = () => picker(stage.text('level'), stage.options.level, levels(), (level) => stage.pick({ level }));
  const discAt = ({ column, row }) => stage.text(stage.world.stacks[column][ROWS - row] ?? 'empty');
  let [pointed, fall] = [3, null];
  return {
    ...seats,
    ...gridInput(stage, () => ({
      columns: 7,
      rows: ROWS + 1,
      box,
      label: (cell) => stage.text('cell', { column: cell.column + 1, disc: discAt(cell) }),
      hover: (cell) => (pointed = cell?.column ?? pointed),
      activate: ({ column }) => stage.act(String((pointed = column))),
    })),
    panel: () => [stage.canPick('level') ? strength() : null, seats.panel()],
    size: () => ({ width: 510, height: 504 }),
    reset: () => ([fall, stage.cursor] = [null, { column: pointed, row: 0 }]),
    show({ side, column, row, isWin }) {
      const time = 130 * Math.sqrt(ROWS - row);
      fall = { column, row, progress: stage.tween(time) };
      stage.play([{ pitch: 300 + 30 * row, glide: 160, length: 0.08, delay: time / 1000 }]);
      stage.say(stage.text('dropped', { side: stage.text(side), column: column + 1 }));
      return time + (isWin ? 900 : 0);
    },
    paint(context) {
      const { world, colors, options, size } = stage;
      const progress = fall?.progress() ?? 1;
      roundBox(context, { x: 0, y: 0, ...size }, 0, colors.wall);
      for (const [column, stack] of world.stacks.entries())
        for (const [row, side] of stack.entries()) {
          const left = column === fall?.column && row === fall.row ? 1 - easeIn(progress) : 0;
          paintDisc(stage, side, centreOf({ column, row: row + (ROWS - row) * left }));
        }
      if (stage.interactive && options[world.turn] === 'human' && progress === 1)
        paintDisc(stage, world.turn, centreOf({ column: pointed, row: ROWS }));
      stage.stamp('rack', { x: 0, y: 0, ...size }, (sheet) => paintRack(sheet, colors));
      for (const { x, y } of progress === 1 ? world.line.map(centreOf) : []) circle(context, x, y, 30, '#fff', 6);
    },
    scoreboard: () => ['moves', 'free'].map((key) => ({ label: stage.text(key), value: statsOf(stage.world)[key] })),
  };
}

const en = {
  title: 'Four in a Row',
  intro: 'Take turns to drop a disc. Line up four in any direction to win.',
  red: 'Red',
  yellow: 'Yellow',
  empty: 'Empty',
  cell: 'Column {column}: {disc}',
  dropped: '{side} in column {column}',
  moves: 'Moves',
  free: 'Free',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  'reason-four': 'Four in a row.',
  'reason-full': 'The rack is full.',
};

const colors = { wall: 'light-dark(#dfe7f7, #151a30)', rack: '#2456d6', red: '#e8362f', yellow: '#ffc928' };
defineGame({ rules, createView, messages: { en }, colors, picks: ['level'] });

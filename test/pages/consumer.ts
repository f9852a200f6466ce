// Type-checked against the installed package. Each expected error shows that a type is not `any`.
import { defineGame, keyInput } from 'arcade-elements/kit';
import { choice, defineRules, integer } from 'arcade-elements/kit/rules';
import { TetrisWell, type GameRecord } from 'arcade-elements';
import { createGame, verify } from 'arcade-elements/logic';
import { bestMove } from 'arcade-elements/logic/wuzifei-board';

const well: TetrisWell = document.createElement('tetris-well');
well.columns = 12;
well.timeLimit = '1:30';
well.messages = { play: 'Go' };
// @ts-expect-error There is no such message.
well.messages = { plya: 'Go' };
// @ts-expect-error The status is read-only.
well.status = 'over';

well.addEventListener('line-clear', ({ detail }) => detail.lines.toFixed());
// @ts-expect-error That field belongs to another event.
well.addEventListener('line-clear', ({ detail }) => detail.dice);

document.addEventListener('game-over', ({ detail }) => {
  const record: GameRecord | null = detail.record;
  if (record) well.load(record);
  if (detail.game === 'wuzifei-board') console.log(detail.stats.winner);
  // @ts-expect-error Only Wuzifei has a winner.
  if (detail.game === 'tetris-well') console.log(detail.stats.winner);
});

const game = createGame('wuzifei-board', { seed: 'monday', level: 'hard' });
game.act(bestMove(game.state.position, { timeMs: 10 }));
verify(game.record, { seed: 'monday', level: 'hard' })?.score.toFixed();
// @ts-expect-error That option belongs to another game.
createGame('dice-craps', { columns: 9 });

const rules = defineRules({
  name: 'typed-game',
  options: { goal: integer(1, 9, 3), side: choice(['left', 'right']) },
  create: ({ options }) => ({ left: options.goal }),
  act(world, _action, { options, end }) {
    world.score += options.side === 'left' ? 1 : 2;
    // @ts-expect-error -- the world has no such field
    world.right--;
    if (--world.left === 0) end('win');
  },
});
const TypedGame = defineGame({
  rules,
  colors: { felt: 'green' },
  createView: (stage) => ({
    ...keyInput(stage, { go: ['Space'] }),
    paint(context) {
      context.fillStyle = stage.colors.felt;
      // @ts-expect-error -- no such colour was declared
      context.strokeStyle = stage.colors.wood;
      context.fillRect(0, 0, stage.world.left, stage.options.goal);
    },
  }),
});
export const typed: [number, 'left' | 'right'] = [new TypedGame().state.left, new TypedGame().side];

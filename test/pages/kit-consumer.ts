// Type-checked against the installed package, with no cast. Each expected error shows that a type is inferred.
import { button, defineGame, keyInput, seatPlay } from 'arcade-elements/kit';
import type { Stage, StageOf, TypesOf, View, ViewOf } from 'arcade-elements/kit';
import { choice, decimal, defineRules, flag, image, seconds, text, type Context } from 'arcade-elements/kit/rules';

const rules = defineRules({
  name: 'typed-duel',
  options: { speed: decimal(0, 2, 1), time: seconds(0, 60, 0), word: text(9, 'hi'), kind: choice(['calm', 'wild']) },
  inputs: { steer: decimal(-1, 1, 0), boost: flag() },
  actions: ['pass', 'drop #'],
  happenings: { landed: { column: 0, cells: [0] }, passed: {} },
  events: ['landed'],
  sides: ['red', 'blue'],
  create: ({ options }) => ({ moves: 0, letters: [...options.word] }),
  turn: ({ moves }) => (moves % 2 ? 'blue' : 'red'),
  act(world, action, { emit, end }) {
    if (action === 'pass') return emit('passed');
    emit('landed', { column: Number(action.slice(5)), cells: [world.moves++] });
    // @ts-expect-error -- no such action
    if (action === 'jump') return end('red');
    // @ts-expect-error -- no such happening
    emit('lnaded', { column: 1, cells: [] });
    // @ts-expect-error -- its detail is missing a field
    emit('landed', { column: 1 });
    // @ts-expect-error -- no such side
    return end('green');
  },
  tick(world, { options }) {
    world.score += world.input.boost ? world.input.steer * options.speed : options.time;
    // @ts-expect-error -- no such input
    world.score += world.input.brake;
    // @ts-expect-error -- no such option
    world.score += options.sped;
  },
  stats: ({ moves }) => ({ moves }),
});

const Duel = defineGame({
  rules,
  settings: { logoSrc: image(new URL('https://example.org/logo.png')), grid: flag() },
  playerOptions: ['grid'],
  createView: (stage) => ({
    ...seatPlay(stage, rules, function* ({ moves }, { options, random }) {
      yield;
      return options.kind === 'calm' ? 'pass' : `drop ${random.below(moves)}`;
    }),
    ...keyInput(stage, { pass: ['Space'], left: { keys: ['ArrowLeft'], isHeld: true } }),
    input: () => ({ steer: stage.axis('left', 'right'), boost: stage.held.has('boost') }),
    show(happening) {
      if (happening.type === 'landed') stage.callout(happening.cells[0].toFixed());
      // @ts-expect-error -- only a landing has a column
      stage.callout(happening.column.toFixed());
    },
    paint() {
      stage.image(stage.settings.logoSrc);
      // @ts-expect-error -- no such setting
      stage.image(stage.settings.logo);
      // @ts-expect-error -- no such action
      stage.act('pas');
      // @ts-expect-error -- that is no action, so keys alone would play nothing
      keyInput(stage, { jump: ['Space'] });
    },
    choices: () => button('Drop', () => stage.act(`drop ${stage.world.moves}`) || stage.act('resign red')),
    summary: ({ stats }) => ({ title: stats.winner ?? 'Draw', stats: [{ label: 'Moves', value: stats.moves }] }),
  }),
});

const duel = new Duel();
export const read: ['calm' | 'wild', string, string[]] = [duel.kind, duel.red, duel.state.letters];
export const winner: 'red' | 'blue' | null | undefined = rules.createGame({ blue: 'human' }).result?.stats.winner;
document.body.append(duel);

// A view that is written apart.
type Types = TypesOf<typeof rules>;
const apart = (stage: StageOf<Types>): ViewOf<Types> => ({
  ...seatPlay(stage, rules),
  paint: (context) => context.fillText(stage.world.letters.join(''), stage.options.speed, 0),
});
defineGame({ rules, createView: apart });

// A game as the released guide has it written: its types named by hand, and nothing declared.
interface Options {
  side: 'left' | 'right';
}
interface World {
  cells: number[];
}
const fill = ({ random }: Context<Options>) => [random.below(9)];
const plain = defineRules({
  name: 'plain-game',
  options: { side: choice(['left', 'right']) },
  create: (context): World => ({ cells: fill(context) }),
  act(world, action, context) {
    world.cells = fill(context);
    context.emit(action, { any: 'thing' });
    context.emit('done');
    context.end('win', 'any reason');
  },
});
const createView = (stage: Stage<Options, World>): View => ({
  ...keyInput(stage, { anything: ['KeyA'] }),
  paint: (context) =>
    context.fillText(stage.text(`side-${stage.options.side}`), stage.world.cells[0], stage.world.score),
  show: (happening: { any: string }) => void stage.act(happening.any),
});
defineGame({ rules: plain, createView, colors: { felt: 'green' }, messages: { en: { title: 'Plain' } } });
defineGame({ rules: plain, createView: (stage) => ({ paint() {}, show: ({ any }) => stage.say(stage.text(any)) }) });

import { expect } from 'chai';
import {
  ActionError,
  RecordError,
  checkRules,
  decimal,
  defineRules,
  flag,
  integer,
} from '../../../src/kit/rules/index.js';

const dice = {
  name: 'high-roll',
  options: { rolls: integer(1, 9, 3) },
  events: ['rolled'],
  create: () => ({ count: 0 }),
  act(world, action, { options, random, emit, end }) {
    if (action !== 'roll') throw new ActionError('The one action is roll');
    world.score += random.below(6) + 1;
    emit('rolled', { total: world.score });
    emit('for-the-picture');
    if (++world.count === options.rolls) end('end');
  },
};

describe("an author's rules", () => {
  const rules = defineRules(dice);

  it('need only a name, create and act, and give a record that verifies', () => {
    const game = rules.createGame({ rolls: '1', seed: 'monday' });
    expect(game.act(' ROLL ')).to.deep.equal([{ type: 'rolled', total: game.score }]);
    expect(game.state).to.deep.equal({ score: game.score, count: 1 });
    expect(game.result).to.deep.include({ game: 'high-roll', reason: 'end', stats: {} });
    expect(game.result.measure).to.deep.equal({ name: 'score', lowerIsBetter: false, value: game.score });
    expect(rules.verify(JSON.parse(JSON.stringify(game.record)), { rolls: 1 })).to.deep.equal(game.result);
    for (const none of [{}, undefined]) expect(() => rules.verify(game.record, none)).to.throw(RecordError, 'rolls');
    expect(() => rules.verify({ ...game.record, actions: [[0, 'cheat']] }, { rolls: 1 })).to.throw(
      RecordError,
      'actions[0]',
    );
  });

  const mistakes = [
    [{ name: 'dice' }, 'must be a tag with a dash'],
    [{ onTick() {} }, '"onTick" is not one of its fields'],
    [{ act: undefined }, 'act must be a function'],
    [{ options: { rolls: 3 } }, '"rolls" must be made with integer'],
    [{ options: { rolls: integer(1, 9, 10) } }, 'the default of "rolls" must be a whole number from 1 to 9'],
    [{ create() {} }, 'create must return an object'],
    [{ ranking: { name: 'moves', lowerIsBetter: true } }, 'ranking.name must be one of score'],
    [{ act: (_world, _action, { end }) => end('won') }, 'end takes one of win, lose, draw, end, not "won"'],
    [{ act: (world) => (world.score += world.missing) }, 'the score must stay a number'],
    [{ sides: ['a', 'b'] }, 'sides and turn go together'],
    [{ sides: ['Red', 'b'], turn: () => 'b' }, 'the side "Red" must be one word in lower case'],
    [{ sides: ['a', 'b'], turn: () => 'c' }, 'turn must give one of a, b, or null, not "c"'],
    [
      { sides: ['a', 'b'], turn: () => 'a', act: (_world, _action, { end }) => end('win') },
      'end takes one of a, b, draw',
    ],
    [{ sides: ['rolls', 'b'], turn: () => 'b' }, 'the option "rolls" is a seat'],
    [{ inputs: { steer: flag() } }, 'the rules need a tick'],
    [{ inputs: { steer: 0 }, tick() {} }, 'the input "steer" must be made with'],
    [{ actions: ['Roll'] }, '"Roll" must be too'],
    [{ happenings: { rolled: {} } }, '"for-the-picture" is not among the happenings'],
    [{ happenings: { roled: {} } }, 'the event "rolled" is not among the happenings'],
  ];
  for (const [mistake, message] of mistakes) {
    it(`are told: ${message}`, () => {
      expect(() =>
        defineRules({ ...dice, ...mistake })
          .createGame()
          .act('roll'),
      ).to.throw(TypeError, message);
    });
  }
});

describe('declared actions', () => {
  const game = defineRules({ ...dice, actions: ['roll', 'put # *', 'a.b'], act() {} }).createGame();

  it('are the only ones that reach the rules', () => {
    for (const action of ['roll', ' PUT  12 left', 'a.b']) game.act(action);
    for (const action of ['rolls', 'put -1 left', 'put 01 left', 'put 1', 'axb', 'input x 1'])
      expect(() => game.act(action)).to.throw(ActionError, 'The actions are: roll, put # *, a.b');
    expect(game.record.actions).to.have.length(3);
  });
});

describe('inputs', () => {
  const rules = defineRules({
    name: 'held-cart',
    inputs: { steer: decimal(-1, 1, 0), boost: flag() },
    create: () => ({}),
    tick: (world) => (world.score += world.input.steer * (world.input.boost ? 2 : 1)),
  });

  it('last until they change, and take no value beyond what was declared', () => {
    const game = rules.createGame();
    game.act('input steer 0.5 boost true');
    for (const wrong of ['input steer 9', 'input boost false steer', 'input boost', 'input constructor 1', 'jump'])
      expect(() => game.act(wrong), wrong).to.throw(ActionError);
    game.advance(10);
    expect(game.state).to.deep.equal({ score: 10, input: { steer: 0.5, boost: true } });
  });
});

describe('sides', () => {
  const rules = defineRules({
    name: 'first-claim',
    sides: ['a', 'b'],
    turn: () => 'a',
    create: () => ({}),
    act: (_, winner, { end }) => end(winner),
  });
  function resultOf(seats, action) {
    const game = rules.createGame(seats);
    game.act(action);
    expect(rules.verify(game.record, seats)).to.deep.equal(game.result);
    const { outcome, stats, measure } = game.result;
    return [outcome, stats.winner, measure ? 'ranked' : 'unranked'].join(' ');
  }

  it('get the outcome that is right for whoever is at this screen', () => {
    expect([
      resultOf({}, 'a'),
      resultOf({}, 'b'),
      resultOf({ a: 'computer', b: 'human' }, 'b'),
      resultOf({ a: 'remote', b: 'human' }, 'a'),
      resultOf({ b: 'human' }, 'b'),
      resultOf({ b: 'human' }, 'draw'),
      resultOf({}, 'resign a'),
    ]).to.deep.equal([
      'win a ranked',
      'lose b ranked',
      'win b ranked',
      'lose a ranked',
      'win b unranked',
      'draw  unranked',
      'lose b ranked',
    ]);
  });

  it('verify no record in which the computer resigns', () => {
    const record = { ...rules.createGame().record, actions: [[0, 'resign b']] };
    expect(() => rules.verify(record)).to.throw(RecordError, 'nobody resigns for the computer');
  });
});

describe('checkRules', () => {
  const check =
    (change, actions = ['roll', 'jump']) =>
    () =>
      checkRules(defineRules({ ...dice, ...change }), actions);
  let outside = 0;

  it('passes rules that replay', () => expect(check({})).not.to.throw());

  it('reports where a replay differs', () => {
    expect(check({ act: (world) => (world.score += Math.random()) })).to.throw(
      /"check-1".*differs after "\w+".*Math.random/,
    );
    expect(check({ create: () => ({ count: outside++ }) })).to.throw('differs after create');
    expect(check({ tick: (world) => (world.wind = Math.random()) })).to.throw(/differs after \d+ ticks/);
  });

  it('reports an act that returns a new world, and a world that is not JSON', () => {
    expect(check({ act: (world) => ({ ...world, count: 1 }) })).to.throw('act must change the world');
    expect(check({ create: () => ({ seen: new Set() }) })).to.throw('"seen" is a Set');
  });

  it('reports a refusal that changed the world, and a check that checked nothing', () => {
    const act = (world, ...rest) => {
      world.score++;
      dice.act(world, ...rest);
    };
    expect(check({ act })).to.throw('"jump" was refused, but changed the world');
    expect(check({}, ['jump'])).to.throw('nothing was checked');
  });
});

import { expect } from 'chai';
import { ActionError, RecordError, checkRules, defineRules, integer } from '../../../src/kit/rules/index.js';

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

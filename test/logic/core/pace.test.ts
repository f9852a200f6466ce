import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { repeatHeldMoves } from '../../../src/elements/tetris-well/input.js';
import { Input } from '../../../src/kit/controllers/input.js';
import { Runner, readRuleOptions } from '../../../src/logic/core/runner.js';
import { RecordError, checkPace, createGame, verify } from '../../../src/logic/index.js';
import { planPiece } from '../../../src/logic/tetris-well/index.js';
import { rules } from '../../../src/logic/tetris-well/rules.js';

const golden = (name) => JSON.parse(readFileSync(`test/golden/${name}.json`, 'utf8')).record;
const zeroed = (record) => ({ ...record, ticks: 0, actions: record.actions.map(([, action]) => [0, action]) });

/** A record of `count` actions, one each `gap` ticks. */
function steady(record, count, gap, actionAt) {
  const actions = Array.from({ length: count }, (_, index) => [Math.round((index + 1) * gap), actionAt(index)]);
  return { ...record, actions, ticks: actions.at(-1)[0] };
}

/** The element's own handling of keys, at its fastest settings. */
function keyboard(options) {
  const runner = new Runner(rules, readRuleOptions(rules, options), 'pace');
  const act = (action) => !runner.world.ending && runner.act(action);
  const input = new Input({ game: () => ({ interactive: true, runner }), refresh() {} });
  const keys = {
    keyDown: (command) => input.press({ holder: command, control: { command, press: () => void act(command) } }),
    keyUp: (command) => input.release(command),
  };
  const stage = { world: runner.world, settings: { das: 0, arr: 0, softDrop: 0 }, act };
  const wait = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      repeatHeldMoves({ ...stage, held: input.held });
      runner.advance(1);
    }
  };
  return { runner, keys, wait };
}

describe('checkPace', () => {
  const sprint = createGame('tetris-well', { rules: 'modern', lines: 40 }).record;
  const stones = createGame('stone-match', { rules: 'modern' }).record;
  const foreign = { ...sprint, game: 'lights-out', revision: 3, options: {} };

  it('passes a sprint at eight and a half pieces a second', () => {
    const game = createGame('tetris-well', { rules: 'modern', lines: 40, seed: 'pace' });
    for (game.advance(7); !game.result; game.advance(7)) for (const action of planPiece(game.state)) game.act(action);
    expect(game.result.measure.value).to.be.below(13);
    expect(() => checkPace(game.record)).not.to.throw();
    expect(verify(zeroed(game.record), game.record.options).measure.value).to.equal(0);
    expect(() => checkPace(zeroed(game.record))).to.throw(RecordError, /^record\.actions\[\d+\]: 11 drops in 0 s/);
  });

  it('passes whatever keys are pressed and held at 20 a second, with arr and soft-drop at 0', () => {
    const key = fc.constantFrom('left', 'right', 'down', 'cw', 'ccw', 'flip', 'hold');
    let most = 0;
    fc.assert(
      fc.property(fc.array(fc.tuple(key, fc.boolean()), { minLength: 100, maxLength: 300 }), (presses) => {
        const { runner, keys, wait } = keyboard({ rules: 'modern', columns: 40, rows: 50 });
        presses.forEach(([action, isHeld], index) => {
          keys.keyDown(index % 3 === 2 ? 'drop' : action);
          wait(3);
          if (!isHeld) keys.keyUp(action);
        });
        most = Math.max(most, runner.actions.length / (runner.ticks / 60));
        checkPace(runner.record);
      }),
    );
    expect(most, 'actions a second').to.be.above(300);
  });

  it('passes a drop key that is hammered until the well is full', () => {
    const { runner, keys, wait } = keyboard({ rules: 'modern' });
    for (wait(4); !runner.world.ending; wait(4)) keys.keyDown('drop');
    expect(() => checkPace(runner.record)).not.to.throw();
  });

  it('finds a rush in a game that is slow on the whole, however its actions are spelt', () => {
    const rush = steady(sprint, 40, 1, () => ' DROP');
    expect(() => checkPace({ ...rush, ticks: 60_000 })).to.throw(RecordError, /drops/);
    const wiggle = steady(sprint, 200, 0.5, (index) => (index % 2 ? 'left' : 'right'));
    expect(() => checkPace({ ...wiggle, ticks: 60_000 })).to.throw(RecordError, /key presses/);
  });

  it('passes five swaps a second, and refuses more, or even one in no time', () => {
    expect(() => checkPace(steady(stones, 250, 12, () => 'a1-a2'))).not.to.throw();
    expect(() => checkPace(steady(stones, 250, 10, () => 'a1-a2'))).to.throw(RecordError, /swaps/);
    expect(() => checkPace(steady(stones, 1, 0, () => 'a1-a2'))).to.throw(RecordError, /^record\.ticks/);
  });

  it('judges a game with no clock by the real time, whatever ticks it claims', () => {
    const untimed = createGame('stone-match', { moves: 30 }).record;
    for (const gap of [0, 600]) {
      const record = steady(untimed, 30, gap, () => 'a1-a2');
      expect(() => checkPace(record)).not.to.throw();
      expect(() => checkPace(record, 6)).not.to.throw();
      expect(() => checkPace(record, 1)).to.throw(RecordError, /30 swaps in 1 s/);
    }
  });

  it('passes a game of juggle, but not with its ticks zeroed', () => {
    const record = golden('bounce-box-juggle');
    expect(() => checkPace(record)).not.to.throw();
    expect(() => checkPace(zeroed(record))).to.throw(RecordError, /kicks/);
  });

  it('allows an unknown game one action a tick and any repeats, or 15 a second with no clock', () => {
    expect(() => checkPace(steady(foreign, 600, 1, String))).not.to.throw();
    expect(() => checkPace(steady(foreign, 600, 0.1, () => 'left'))).not.to.throw();
    expect(() => checkPace(steady(foreign, 600, 0.5, String))).to.throw(RecordError);
    expect(() => checkPace(steady(foreign, 60, 0, String), 4)).not.to.throw();
    expect(() => checkPace(steady({ ...foreign, game: 'constructor' }, 60, 0, String), 1)).to.throw(RecordError);
  });

  it('allows it a change of its held inputs in each tick beside that, and no more', () => {
    const both = (index) => (index % 2 ? `input aim ${index}` : String(index));
    expect(() => checkPace(steady(foreign, 600, 0.5, both))).not.to.throw();
    expect(() => checkPace(steady(foreign, 600, 0.5, (index) => `input aim ${index}`))).to.throw(RecordError, /inputs/);
  });

  it('throws only RecordError at what is no record', () => {
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(sprint)), fc.anything(), (field, junk) => {
        expect(() => checkPace(junk)).to.throw(RecordError);
        expect(() => checkPace({ ...steady(sprint, 99, 0, String), ticks: 1, [field]: [[junk]] })).to.throw(
          RecordError,
        );
      }),
    );
  });
});

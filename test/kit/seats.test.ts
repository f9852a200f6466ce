import { expect } from '@open-wc/testing';
import { button, keyInput, seatPlay } from '../../src/kit/index.js';
import { choice, decimal } from '../../src/kit/rules/index.js';
import '../../src/widgets/arcade-levels/index.js';
import { control, frames, listen, mount, nameOf, part, spoken, until } from '../support/elements.js';
import { hurryUntil } from '../support/hurry.js';
import { click, holding, pastTheDoubleClick } from '../support/input.js';
import { actionsOf, notingRules, ownGame } from '../support/own-games.js';
import { fallsAsleep } from '../support/spies.js';

/** The sides take turns to pass, until one says `claim` and wins. */
const turnRules = (sides, more) =>
  notingRules({
    sides,
    turn: ({ moves }) => sides[moves % sides.length],
    create: () => ({ moves: 0 }),
    act: (world, action, { end }) => (action === 'claim' ? end(sides[world.moves % sides.length]) : world.moves++),
    ...more,
  });

function* passes() {
  yield;
  return 'pass';
}

function seated(rules, think) {
  return ownGame(rules, (stage) => {
    const seats = seatPlay(stage, rules, think);
    return {
      ...seats,
      panel: () => [seats.panel(), ...['pass', 'claim'].map((action) => button(action, () => stage.act(action)))],
    };
  });
}

const rules = turnRules(['north', 'south']);
const open = seated(rules, passes);
const caption = (element) => nameOf(part(element, 'caption'));
const title = (element) => nameOf(part(element, 'card').querySelector('.title'));
const lineUps = (element) => [...(control(element, 'Players')?.options ?? [])].map(nameOf);

function codeOf(step) {
  try {
    return step();
  } catch (error) {
    return error.code;
  }
}

describe('a game with sides', () => {
  it('has the computer reply, and says whose turn it is', async () => {
    const element = await open();
    const heard = listen(element);
    await click(control(element, 'pass'));
    await until(() => element.state.moves === 2 && spoken(element) === 'Your turn, North.');
    expect(heard.of('game-action').map(({ source }) => source)).to.deep.equal(['player', 'bot']);
    expect(caption(element)).to.equal('Your turn, North.');
    await fallsAsleep();
  });

  it('has it open the game, reply in practice, and play every side under autoplay', async () => {
    const first = await open('north="computer" south="human"');
    await until(() => first.state.moves === 1);
    first.practice();
    first.start();
    await until(() => first.state.moves === 1);
    first.act('pass');
    await until(() => first.state.moves === 3);
    first.remove();
    const watched = await open('autoplay');
    await until(() => watched.state.moves === 3);
    expect(watched.kind).to.equal('bot');
  });

  it('keeps the page and the world as they are while the computer thinks, and stops it on removal', async () => {
    let steps = 0;
    const element = await seated(turnRules(['north', 'south']), function* (state) {
      for (;;) {
        state.moves = steps++;
        yield;
      }
    })();
    await click(control(element, 'pass'));
    await until(() => steps > 100);
    await click(control(element, 'claim'));
    await until(() => caption(element) === 'It’s not your turn.');
    expect([element.state.moves, codeOf(() => element.act('claim'))]).to.deep.equal([1, 'computer-seat']);
    expect(codeOf(() => element.act('resign south'))).to.equal('computer-seat');
    element.remove();
    await frames();
    const stoppedAt = steps;
    await frames(5);
    expect(steps).to.equal(stoppedAt);
  });

  it('gives the visitor and the page one side each beside a remote player', async () => {
    const element = await open('south="remote"');
    expect(['pass', 'resign north'].map((action) => codeOf(() => element.act(action)))).to.deep.equal([
      'not-remote',
      'not-remote',
    ]);
    await click(control(element, 'pass'));
    await until(() => caption(element) === 'Waiting for South…');
    await click(control(element, 'claim'));
    element.act('claim');
    await until(() => element.matches(':state(lose)') && part(element, 'card'));
    expect([actionsOf(element), title(element)]).to.deep.equal([['pass', 'claim'], 'You lose']);
    expect(control(element, 'Play again')).to.equal(undefined);
  });

  it("calls the second person's win a win, and names the winner", async () => {
    const element = await open();
    const list = control(element, 'Players');
    expect(lineUps(element)).to.deep.equal(['Play North', 'Play South', 'Two players']);
    list.selectedIndex = 2;
    list.dispatchEvent(new Event('change'));
    for (const action of ['pass', 'claim']) await click(control(element, action));
    await until(() => element.matches(':state(win)') && part(element, 'card'));
    expect([title(element), element.result.stats.winner, element.result.measure]).to.deep.equal([
      'South wins',
      'south',
      null,
    ]);
  });

  it('asks before the side to move resigns', async () => {
    const element = await open('south="human"');
    await click(control(element, 'pass'));
    await click(control(element, 'Resign'));
    await pastTheDoubleClick();
    await click(part(element, 'primary'));
    await until(() => element.matches(':state(over)') && title(element) === 'North wins');
    expect(nameOf(part(element, 'card'))).to.contain('South resigned.');
    expect(actionsOf(element)).to.deep.equal(['pass', 'resign south']);
  });

  it('offers only the line-ups that the page, the game and a level allow', async () => {
    expect(lineUps(await open('north="human"'))).to.deep.equal(['Play North', 'Two players']);
    const people = choice(['human', 'remote']);
    expect(lineUps(await seated(turnRules(['a', 'b'], { options: { a: people, b: people } }))())).to.deep.equal([]);
    const levels = await mount(
      `<arcade-levels><${rules.name}></${rules.name}><arcade-level></arcade-level></arcade-levels>`,
    );
    await until(() => lineUps(levels.firstElementChild).length === 0);
  });

  it('names a think whose move is refused, and does not ask it again', async () => {
    const errors = [];
    const strict = turnRules(['north', 'south'], { actions: ['claim'] });
    const { onerror } = window;
    window.onerror = (message) => errors.push(message) > 0;
    try {
      const element = await seated(strict, passes)('north="computer"');
      await until(() => errors.length > 0);
      element.setAttribute('sound', '');
      await fallsAsleep();
      await frames(30);
    } finally {
      window.onerror = onerror;
    }
    expect(errors).to.have.length(1);
    expect(errors[0]).to.contain('think gave "pass", which was refused');
  });

  it('may have three of them', async () => {
    const element = await seated(turnRules(['a', 'b', 'c']), passes)();
    expect(lineUps(element)).to.deep.equal(['Play A', 'Play B', 'Play C', 'No computer']);
    await click(control(element, 'pass'));
    await until(() => element.state.moves === 3);
    expect(control(element, 'Resign')).to.equal(undefined);
  });
});

describe('a game with sides and a clock', () => {
  /** A shot flies for 20 ticks, in which nobody is to move. A side that waits for `patience` ticks loses its turn. */
  function duel(think, patience = Infinity) {
    const rules = notingRules({
      sides: ['north', 'south'],
      inputs: { tilt: decimal(-1, 1, 0) },
      create: () => ({ turns: 0, flight: 0, waited: 0, angles: [0, 0] }),
      turn: ({ turns, flight }) => (flight ? null : ['north', 'south'][turns % 2]),
      act: (world) => (world.flight = 20),
      tick(world) {
        world.angles[world.turns % 2] += world.input.tilt;
        const isOver = world.flight ? --world.flight === 0 : ++world.waited === patience;
        if (isOver) Object.assign(world, { turns: world.turns + 1, waited: 0 });
      },
    });
    return ownGame(rules, (stage) => ({
      ...seatPlay(stage, rules, think),
      ...keyInput(stage, { up: { keys: ['ArrowUp'], isHeld: true } }),
      input: () => ({ tilt: stage.axis('up', 'up') }),
    }));
  }

  it('lets nobody move while a shot flies, and passes no held key to the other side', async () => {
    const element = await duel(passes)();
    await click(part(element, 'primary'));
    await holding('ArrowUp', async () => {
      await until(() => element.state.angles[0] > 0);
      element.act('fire');
      expect(codeOf(() => element.act('fire'))).to.equal('not-your-turn');
      await until(() => element.record.actions.length === 4);
    });
    expect(actionsOf(element).slice(0, 4)).to.deep.equal(['input tilt 1', 'fire', 'pass', 'input tilt 1']);
    expect([element.state.angles[1], caption(element)]).to.deep.equal([0, 'Your turn, North.']);
  });

  it('drops a search whose turn has run out', async () => {
    let steps = 0;
    let isFound = false;
    const element = await duel(function* () {
      while (!isFound) yield void steps++;
      return 'late';
    }, 90)('north="computer" south="human"');
    await click(part(element, 'primary'));
    await until(() => steps > 0);
    await hurryUntil(() => element.state.turns === 1);
    isFound = true;
    await frames(5);
    expect(actionsOf(element)).to.deep.equal([]);
  });

  it('can be resigned, although the question stops the clock', async () => {
    const element = await duel(passes)();
    await click(part(element, 'primary'));
    await click(control(element, 'Resign'));
    await click(part(element, 'primary'));
    expect(element.result).to.deep.include({ outcome: 'lose', reason: 'resigned' });
  });
});

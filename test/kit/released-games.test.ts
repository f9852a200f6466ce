// Games that were written for the released kit, unchanged.
import { expect } from '@open-wc/testing';
import { rules as bricks } from '../../demo/kit/brick-breaker.js';
import { choice, integer } from '../../src/kit/rules/index.js';
import '../../src/widgets/arcade-levels/index.js';
import '../../src/widgets/arcade-share/index.js';
import { rules as lights } from '../golden/kit/lights-out.js';
import { rules as snake } from '../golden/kit/snake.js';
import { isPainted, listen, mount, part, until } from '../support/elements.js';
import { hurryUntil } from '../support/hurry.js';
import { click, press } from '../support/input.js';
import { actionsOf, notingRules, ownGame } from '../support/own-games.js';
import { callsTo } from '../support/spies.js';

describe('a game for the released kit', () => {
  it('is won by mouse, with nothing in the console', async () => {
    const errors = await callsTo(console, 'error', async () => {
      const element = await mount('<lights-out size="3" seed="monday"></lights-out>');
      expect(isPainted(element)).to.equal(true);
      while (!element.result)
        await click(element.shadowRoot.querySelectorAll('[role=gridcell]')[element.state.answer.indexOf(true)]);
      expect(lights.verify(element.record, { size: 3 }).outcome).to.equal('win');
    });
    expect(errors).to.deep.equal([]);
  });

  it('is steered by keys', async () => {
    const element = await mount('<snake-pit size="30"></snake-pit>');
    await click(part(element, 'primary'));
    await press('ArrowUp');
    await hurryUntil(() => element.result);
    expect(actionsOf(element)).to.deep.equal(['up']);
    expect(snake.verify(element.record, { size: 30 })).to.deep.equal(element.result);
  });

  it('replays the golden record of held inputs', async () => {
    const { record, result } = await (await fetch('/test/golden/held-input.json')).json();
    expect(bricks.verify(record, { time: 20 })).to.deep.equal(result);
  });

  it('records its action, whatever its act returns, and may begin every game from one object', () => {
    const start = { turn: 'a', ending: 'none' };
    const rules = notingRules({ create: () => start, act: (world) => (world.turn = 'b') });
    const game = rules.createGame();
    game.act('go');
    expect([actionsOf(game), rules.createGame().state.turn, game.result]).to.deep.equal([['go'], 'a', null]);
  });

  it('keeps options under names that the element has taken since, also beside widgets', async () => {
    const word = choice(['plain', 'wild']);
    const options = {
      kind: word,
      skin: word,
      displayName: word,
      lastGame: word,
      setLayer: word,
      triesLeft: integer(0, 9, 0),
    };
    const rules = notingRules({ options, act: (_world, _action, { end }) => end('win') });
    ownGame(rules);
    const levels = await mount(`<arcade-levels>
      <${rules.name} kind="wild"><arcade-share slot="extra"></arcade-share></${rules.name}>
      <arcade-level skin="wild"></arcade-level><arcade-level></arcade-level>
    </arcade-levels>`);
    const [element, heard] = [levels.firstElementChild, listen(levels, 'level-complete')];
    await until(() => element.skin === 'wild');
    element.act('win');
    await until(() => heard.of('level-complete').length === 1);
    expect([element.kind, element.triesLeft, heard.of('game-error')]).to.deep.equal(['wild', 0, []]);
    expect(element.record.options).to.deep.include({ kind: 'wild', skin: 'wild', displayName: 'plain' });
  });
});

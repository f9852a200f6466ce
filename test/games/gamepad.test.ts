import { aTimeout, expect } from '@open-wc/testing';
import { listen, mount, nameOf, part, until } from '../support/elements.js';
import { withGamepad } from '../support/gamepad.js';
import '../support/games.js';
import { fallsAsleep } from '../support/spies.js';

const swapOfCorner = 'position="12341/34123/12P41/34523/51551" columns="5" rows="5" moves="9"';

describe('a gamepad', () => {
  const games = [
    ['tetris-well', 'rules="modern" das="1000"', 'a stick-left right a b l up', /^left,right,cw,ccw,hold,drop$/],
    ['bounce-box', 'rules="juggle"', 'a a', /^kick \d+ \d+$/],
    ['stone-match', swapOfCorner, 'down down down down a right a', /^a1-b1$/],
    ['wuzifei-board', 'black="human"', 'a up a x', /^c1-c2,undo$/],
    ['dice-craps', '', 'a', /^roll$/],
    ['dice-craps', 'rules="casino"', 'up a b', /^bet dont-pass 10,take dont-pass$/],
  ];
  for (const [tag, attributes, buttons, actions] of games) {
    it(`plays <${tag} ${attributes}>`, () =>
      withGamepad(async (push) => {
        const element = await mount(`<${tag} ${attributes}></${tag}>`);
        element.focus();
        await push(buttons);
        expect(element.record.actions.map(([, action]) => action).join()).to.match(actions);
      }));
  }

  it("pauses, works the menu, and reaches a game's own buttons", () =>
    withGamepad(async (push) => {
      const well = await mount('<tetris-well autostart></tetris-well>');
      well.focus();
      await push('start');
      expect(well.status).to.equal('paused');
      await push('select down');
      expect(nameOf(well.shadowRoot.activeElement)).to.equal('New game');
      await push('b');
      expect(part(well, 'menu')).to.equal(null);
      well.remove();
      const table = await mount('<dice-craps></dice-craps>');
      table.focus();
      await push('r r a');
      expect(table.state.bets).to.deep.equal({ pass: 1 });
    }));

  it('plays nothing if it is a joystick with no mapping, whose lever and switch rest anywhere', () =>
    withGamepad(async (_, pad) => {
      Object.assign(pad, { mapping: '', axes: [-1, 0.2] });
      pad.buttons[1].pressed = true;
      const well = await mount('<tetris-well rules="modern" autostart></tetris-well>');
      well.focus();
      await aTimeout(300);
      expect(well.record.actions).to.deep.equal([]);
      pad.mapping = 'standard';
      dispatchEvent(new Event('gamepadconnected'));
      await until(() => well.record.actions.length);
    }));

  it('reaches only the focused game, and is not polled without one', () =>
    withGamepad(async (push) => {
      const page = await mount(
        '<div><input /><dice-craps controls="none"></dice-craps><dice-craps controls="none"></dice-craps></div>',
      );
      const [input, first, second] = page.children;
      const heard = listen(first);
      second.focus();
      await push('a');
      input.focus();
      await fallsAsleep();
      await push('a');
      expect([second.state.rolls, heard.events]).to.deep.equal([1, []]);
    }));
});

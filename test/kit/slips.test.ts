import { aTimeout, expect } from '@open-wc/testing';
import { describeKit } from '../support/count-up.js';
import { playOut } from '../support/describe-game.js';
import { control, frames, listen, nameOf, part, until } from '../support/elements.js';
import {
  click,
  holding,
  itInChromium,
  keyDown,
  keyUp,
  pastTheDoubleClick,
  pastTheEndGuard,
  press,
  within,
} from '../support/input.js';
import { openMenu } from '../support/menu.js';
import { withProperty } from '../support/spies.js';

afterEach(() => localStorage.clear());

describeKit('forgives a slip', ({ open, inside, play, finish }) => {
  for (const [kind, content] of [
    ['built-in', ''],
    ['slotted', '<button slot="over">Again</button>'],
  ]) {
    it(`ignores the taps of a game that has just ended, on a ${kind} button`, async () => {
      const element = await open('', content);
      element.firstChild?.addEventListener('click', () => element.reset());
      await playOut(element, finish);
      // A won game's card is still growing, so each click aims anew.
      const button = element.firstChild ?? control(element, 'Play again');
      for (let taps = 0; taps < 3; taps++) await click(button);
      expect(element.status).to.equal('over');
      await pastTheEndGuard();
      await click(button);
      expect(element.status).to.equal('ready');
    });
  }

  for (const [way, act] of [
    ['Enter', () => press('Enter')],
    ['a click', (element) => click(control(element, 'Play again'))],
  ]) {
    it(`ignores ${way} for one second after the end, however often it comes`, async () => {
      const element = await open();
      element.focus();
      const at = (time, work) => withProperty(performance, 'now', { value: () => time }, work);
      const end = Math.round(performance.now());
      await at(end, () => playOut(element, finish));
      for (const delay of [0, 500, 999]) await at(end + delay, () => act(element));
      expect(element.status).to.equal('over');
      await at(end + 1000, () => act(element));
      expect(element.status).to.equal('ready');
    });
  }

  // WebKit's driver cannot make a key repeat.
  itInChromium('never restarts for a key that is still held from the game', async () => {
    const element = await open('goal="4"', '<button slot="extra">Again</button>');
    element.firstChild.addEventListener('click', () => element.reset());
    element.focus();
    const keys = ['Space', 'Enter', 'KeyR'];
    for (const code of keys) await keyDown(code);
    await playOut(element, finish);
    await pastTheEndGuard();
    for (const code of keys) await keyDown(code);
    element.firstChild.focus();
    for (const code of keys) await keyDown(code);
    for (const code of keys) await keyUp(code);
    expect(element.status).to.equal('over');
  });

  it('ignores the second half of a double click that brought up another screen', async () => {
    const element = await open('time-limit="60" autostart');
    const place = within(control(element, 'Pause'));
    await click(place);
    await click(place);
    expect(element.status).to.equal('paused');
    await aTimeout(550);
    await click(place);
    expect(element.status).to.equal('playing');
  });

  it('asks before a game is given up, and Escape says no', async () => {
    const element = await open();
    play(element);
    const askToRestart = async () => {
      await click(control(element, 'Menu'));
      await click(control(element, 'New game'));
    };
    await askToRestart();
    expect(nameOf(element.shadowRoot.activeElement)).to.equal('Cancel');
    await press('Escape');
    expect([element.score, part(element, 'card'), element.shadowRoot.activeElement]).to.deep.equal([
      2,
      null,
      part(element, 'board'),
    ]);
    await askToRestart();
    await click(control(element, 'New game'));
    expect(element.score).to.equal(0);
  });

  it('asks on the pause screen too, also where only a try would be lost', async () => {
    for (const attributes of ['', 'tries="3"']) {
      const element = await open(`time-limit="60" ${attributes}`);
      element.start();
      if (!attributes) play(element);
      element.pause();
      await frames();
      const { record } = element;
      await click(control(element, 'New game'));
      expect([nameOf(element.shadowRoot.activeElement), element.record]).to.deep.equal(['Cancel', record]);
      await pastTheDoubleClick();
      await click(control(element, 'New game'));
      expect([element.status, element.record.seed === record.seed]).to.deep.equal(['playing', false]);
      element.remove();
    }
  });

  it('says when starting over takes the last try', async () => {
    const element = await open('tries="2"');
    element.start();
    await openMenu(element);
    await click(control(element, 'New game'));
    expect(nameOf(part(element, 'overlay'))).to.equal(
      'This game will be lost, and the next one is your last try today.',
    );
  });

  it("asks before a dealer's last game is given up, also for the restart key", async () => {
    const element = await open('time-limit="60"');
    element.dealer = Object.assign(() => ({}), { triesLeft: () => 0 });
    await click(control(element, 'Play'));
    await until(() => element.status === 'playing');
    await holding('KeyR', () => until(() => control(element, 'End game')));
    expect(nameOf(part(element, 'overlay'))).to.equal('This game will be lost, and you have no tries left today.');
    await press('Escape');
    expect([element.kind, element.status]).to.deep.equal(['dealt', 'paused']);
  });

  it('puts the end screen aside, and brings it back', async () => {
    const element = await open('', '<p slot="extra">Share</p>');
    element.focus();
    await playOut(element, finish);
    expect(element.firstChild.checkVisibility()).to.equal(true);
    await press('Escape');
    expect([part(element, 'card'), element.matches(':state(win)')]).to.deep.equal([null, true]);
    const [button, board, figures] = [
      control(element, 'Result'),
      part(element, 'board'),
      part(element, 'scoreboard'),
    ].map((node) => node.getBoundingClientRect());
    expect([button.bottom <= board.top, button.left >= figures.right]).to.deep.equal([true, true]);
    await pastTheEndGuard();
    await click(control(element, 'Result'));
    expect(nameOf(part(element, 'card'))).to.include('You win');
  });

  it('hides the board while a clock is stopped', async () => {
    const element = await open('time-limit="60" autostart');
    const filter = () => getComputedStyle(part(element, 'canvas')).filter;
    expect(filter()).to.equal('none');
    element.pause();
    await frames();
    expect(parseFloat(filter().replace('blur(', ''))).to.be.above(part(element, 'canvas').offsetHeight / 10);
  });

  it('shows the focus ring for keys only', async () => {
    const element = await open();
    const ring = () => getComputedStyle(part(element, 'board')).outlineStyle;
    await click(part(element, 'board'));
    expect([element.shadowRoot.activeElement, ring()]).to.deep.equal([part(element, 'board'), 'none']);
    await press('Space');
    expect(ring()).to.equal('solid');
  });

  it("shows no ring when the mouse presses a button of the page's that focuses it", async () => {
    const { page, element } = await inside((game) => `<div><button>Go</button>${game}</div>`);
    const ring = () => getComputedStyle(part(element, 'board')).outlineStyle;
    page.firstChild.addEventListener('click', () => element.focus());
    await click(page.firstChild);
    expect([element.shadowRoot.activeElement, ring()]).to.deep.equal([part(element, 'board'), 'none']);
    await press('KeyQ');
    page.firstChild.focus();
    await press('Enter');
    expect([element.shadowRoot.activeElement, ring()]).to.deep.equal([part(element, 'board'), 'solid']);
  });

  it('restarts a timed game when its key is held, and not when it is brushed', async () => {
    const element = await open('time-limit="60" autostart');
    const heard = listen(element);
    element.focus();
    await press('Space', 'KeyR');
    await aTimeout(800);
    expect(element.score).to.equal(2);
    await holding('KeyR', () => until(() => heard.of('game-start').length));
    expect([element.status, element.score]).to.deep.equal(['playing', 0]);
  });
});

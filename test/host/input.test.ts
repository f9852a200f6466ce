import { expect, oneEvent } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { frames, listen, mount, part, until } from '../support/elements.js';
import { describeEachGame, describeTwoGames, playOut } from '../support/games.js';
import {
  click,
  hover,
  itInChromium,
  keyDown,
  keyUp,
  onBoard,
  onPhone,
  pastTheEndGuard,
  press,
  swipe,
  touch,
} from '../support/input.js';
import { withProperty } from '../support/spies.js';

afterEach(() => scrollTo(0, 0));

const longPage = (markup) => (game) =>
  `<div><input />${game}${markup('controls="none"')}<div style="height: 3000px"></div></div>`;

describeEachGame('shares the keyboard and the screen', ({ markup, open, inside, clocked }) => {
  it('keeps its own keys from scrolling the page or reaching another game, and lets the rest pass', async () => {
    const { page, element } = await inside(longPage(markup));
    const other = listen(page.children[2]);
    const prevented = {};
    page.addEventListener(
      'keydown',
      (event) => (prevented[(event.ctrlKey ? 'Control+' : '') + event.code] = event.defaultPrevented),
    );
    element.start();
    element.focus({ preventScroll: true });
    await press('Space', 'KeyQ');
    await keyDown('Control');
    await press('ArrowLeft');
    await keyUp('Control');
    await press('Tab');
    expect(prevented).to.include({ Space: true, KeyQ: false, 'Control+ArrowLeft': false, Tab: false });
    expect(other.events).to.be.empty;
  });

  if (clocked) {
    it('says "click to play" while it runs without focus', async () => {
      const element = await open('autostart');
      const notice = () => element.shadowRoot.querySelector('.unfocused');
      expect([notice().textContent, notice().checkVisibility()]).to.deep.equal(['Click to play', true]);
      await click(onBoard(element, 0.5, 0.9));
      expect(notice().checkVisibility()).to.equal(false);
    });

    itInChromium('holds the page still under a touch only while in play', () =>
      onPhone({}, async () => {
        const { element } = await inside(longPage(markup));
        const swipeUp = () => swipe(...[0.95, 0.8, 0.65, 0.5].map((down) => onBoard(element, 0.03, down)));
        element.start();
        await frames();
        await swipeUp();
        await frames(5);
        expect(scrollY).to.equal(0);
        element.pause();
        await frames(5);
        await swipeUp();
        await until(() => scrollY > 0);
      }),
    );
  }

  itInChromium('is left with nothing stuck by a second finger and a cancelled touch', () =>
    onPhone({}, async () => {
      const element = await open();
      element.start();
      await frames();
      const [first, second] = [onBoard(element, 0.1, 0.9), onBoard(element, 0.9, 0.9)];
      await touch('touchStart', first);
      await touch('touchStart', first, second);
      await touch('touchCancel');
      const actions = element.record.actions.length;
      await frames(20);
      expect(element.record.actions).to.have.length(actions);
    }),
  );
});

describeTwoGames('shares the keyboard and the screen', ({ tag, markup, open, inside, play, clocked }) => {
  it('takes no focus unasked, and hears no key meant for a form', async () => {
    const { page, element } = await inside(longPage(markup));
    const heard = listen(page);
    const input = page.querySelector('input');
    input.focus();
    element.autostart = true;
    element.reset();
    await frames();
    await press('KeyA', 'Space', 'KeyP', 'ArrowLeft', 'Enter');
    expect([document.activeElement, input.value]).to.deep.equal([input, 'a p']);
    expect(heard.of('game-action')).to.be.empty;
  });

  it('takes focus for autofocus', async () => {
    document.activeElement.blur();
    const element = await open('autofocus');
    expect(element.shadowRoot.activeElement).to.equal(part(element, 'board'));
  });

  it("takes focus when it is started by the host's button", async () => {
    const { page, element } = await inside((game) => `<div><button>Go</button>${game}</div>`);
    page.firstChild.addEventListener('click', () => element.start());
    await click(page.firstChild);
    expect(element.shadowRoot.activeElement).to.equal(part(element, 'board'));
  });

  it("takes focus when it is resumed by the host's button, and not when there is nothing to resume", async () => {
    const { page, element } = await inside((game) => `<div><button>Go on</button>${game}</div>`);
    page.firstChild.addEventListener('click', () => element.resume());
    await click(page.firstChild);
    expect(document.activeElement).to.equal(page.firstChild);
    play(element);
    element.pause();
    await click(page.firstChild);
    expect([element.status, element.shadowRoot.activeElement]).to.deep.equal(['playing', part(element, 'board')]);
  });

  it(
    clocked ? 'pauses when focus leaves, unless the host supplies the controls' : 'does not pause when focus leaves',
    async () => {
      const { page, element } = await inside(longPage(markup));
      const heard = listen(element);
      for (const game of [element, page.children[2]]) {
        game.scrollIntoView();
        await frames(3);
        game.focus();
        play(game);
        page.firstChild.focus({ preventScroll: true });
        await frames();
        expect(game.status).to.equal(clocked && game === element ? 'paused' : 'playing');
      }
      expect(heard.of('game-pause')).to.deep.equal(clocked ? [{ game: tag, reason: 'blur' }] : []);
    },
  );
});

describe('a page that loses focus while a key is down', () => {
  it('leaves no key held', async () => {
    const page = await mount('<div><input /><tetris-well controls="none" columns="40" autostart></tetris-well></div>');
    const element = page.lastChild;
    element.focus();
    await keyDown('ArrowLeft');
    page.firstChild.focus();
    await frames();
    const { x } = element.state.piece;
    await frames(30);
    await keyUp('ArrowLeft');
    expect(x).to.be.above(0);
    expect(element.state.piece.x).to.equal(x);
  });
});

describe('a page that scales, turns and shifts the element after load', () => {
  /** Each style, with where it takes a place on the page. Rectangles cannot tell, since WebKit's leave out `zoom`. */
  const moves = {
    'transform: translate(90px, 40px) scale(0.6)': ([x, y]) => [90 + x * 0.6, 40 + y * 0.6],
    'zoom: 0.75': ([x, y]) => [x * 0.75, y * 0.75],
    'zoom: 1.5; transform: scale(0.5)': ([x, y]) => [x * 0.75, y * 0.75],
    'translate: 700px; rotate: 90deg': ([x, y]) => [700 - y, x],
    'transform: translate(420px) scaleX(-1)': ([x, y]) => [420 - x, y],
    'transform: skewX(30deg)': ([x, y]) => [x + y * Math.tan(Math.PI / 6), y],
    'margin: 70px 130px': ([x, y]) => [130 + x, 70 + y],
  };
  /** Where layout puts a cell's middle within `page`, before any scaling. */
  function middleOf(cell, page) {
    let [x, y] = [cell.offsetWidth / 2, cell.offsetHeight / 2];
    for (let box = cell; box !== page; box = box.offsetParent) [x, y] = [x + box.offsetLeft, y + box.offsetTop];
    return [x, y];
  }
  for (const [style, move] of Object.entries(moves)) {
    it(`still lands the pointer on the right cell under ${style}`, async () => {
      const element = await mount('<wuzifei-board black="human"></wuzifei-board>');
      const page = element.parentElement.style;
      page.cssText = 'position: fixed; left: 0; top: 0; width: 420px; transform-origin: 0 0';
      await frames();
      page.cssText += style;
      // A zoomed frame that would outgrow the screen shrinks to fit, so its cells are measured afterwards.
      await frames(5);
      const cells = element.shadowRoot.querySelectorAll('[role=gridcell]');
      for (const cell of [cells[20], cells[12]])
        await click(move(middleOf(cell, element.parentElement)).map(Math.round));
      expect(element.record.actions).to.deep.equal([[0, 'a1-c3']]);
    });
  }

  it('steers by a pointer beside a board that is turned', async () => {
    const element = await mount('<brick-breaker autostart></brick-breaker>');
    element.parentElement.style.cssText = 'position: fixed; left: 200px; top: 100px; width: 400px; rotate: 90deg';
    await frames(3);
    const aimAt = async (down) => {
      const before = element.record.actions.length;
      await hover(onBoard(element, -0.2, down));
      await until(() => element.record.actions.length > before);
      return Number(element.record.actions.at(-1)[1].split(' ').at(-1));
    };
    expect((await aimAt(0.75)) / (await aimAt(0.25))).to.be.closeTo(3, 0.2);
  });
});

describe('a field in a slot', () => {
  itInChromium('keeps an Escape that belongs to an input method', async () => {
    const element = await mount('<dice-craps><input slot="extra"></dice-craps>');
    await playOut(element, () => element.act('cash-out'));
    const field = element.firstChild;
    await until(() => field.checkVisibility());
    field.focus();
    const parameters = { text: 'にほ', selectionStart: 2, selectionEnd: 2 };
    await executeServerCommand('devtools', { method: 'Input.imeSetComposition', parameters });
    await press('Escape');
    // As Safari sends it, once the composition has ended.
    field.dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape', key: 'Escape', keyCode: 229, bubbles: true }));
    await frames();
    expect([field.checkVisibility(), document.activeElement === field]).to.deep.equal([true, true]);
    await executeServerCommand('devtools', { method: 'Input.insertText', parameters: { text: '日本' } });
    await press('Escape');
    await until(() => !field.checkVisibility());
  });
});

describe('a page that is scrolled by touch', () => {
  itInChromium('stays still under a flick just after a top-out, until the end screen takes presses', () =>
    onPhone({}, async () => {
      const page = await mount('<div><tetris-well autostart></tetris-well><div style="height: 3000px"></div></div>');
      const well = page.firstChild;
      const swipeUp = () => swipe(...[0.6, 0.45, 0.3, 0.15].map((down) => onBoard(well, 0.5, down)));
      const time = performance.now();
      await withProperty(performance, 'now', { value: () => time }, async () => {
        while (!well.result) well.act('drop');
        await swipeUp();
        await playOut(well, () => {});
        await swipeUp();
        await frames(5);
      });
      expect(scrollY).to.equal(0);
      await pastTheEndGuard();
      const atRest = oneEvent(document, 'scrollend');
      await swipeUp();
      await atRest;
      expect(scrollY).to.be.above(0);
    }),
  );

  itInChromium('scrolls from an empty point, but not from a piece', () =>
    onPhone({}, async () => {
      const page = await mount(
        '<div><wuzifei-board black="human"></wuzifei-board><div style="height: 3000px"></div></div>',
      );
      const cells = page.firstChild.shadowRoot.querySelectorAll('[role=gridcell]');
      await swipe(cells[20], cells[15], cells[10]);
      expect([scrollY, page.firstChild.record.actions]).to.deep.equal([0, [[0, 'a1-a3']]]);
      const atRest = oneEvent(document, 'scrollend');
      await swipe(cells[18], cells[13], cells[8]);
      await atRest;
      expect(scrollY).to.be.above(0);
    }),
  );
});

import { expect } from '@open-wc/testing';
import { executeServerCommand, setViewport } from '@web/test-runner-commands';
import { frames, isPainted, mount, part, picture, until } from '../support/elements.js';
import { describeEachGame, describeTwoGames, playOut } from '../support/games.js';
import { itInChromium } from '../support/input.js';

const box = (node) => node.getBoundingClientRect();

function expectInside(inner, outer) {
  const [child, parent] = [box(inner), box(outer)];
  const overflow = Math.max(
    parent.left - child.left,
    parent.top - child.top,
    child.right - parent.right,
    child.bottom - parent.bottom,
  );
  expect(overflow, inner.outerHTML.slice(0, 120)).to.be.below(1);
}

function expectFits(element, container) {
  expectInside(element, container);
  for (const node of element.shadowRoot.querySelectorAll('[part]'))
    if (box(node).width > 0 && !node.closest('.card')) expectInside(node, element);
  expect(box(part(element, 'canvas')).width).to.be.above(80);
}

const isSharp = (canvas) =>
  Math.abs(canvas.width - box(canvas).width * devicePixelRatio) < 1 &&
  Math.abs(canvas.height - box(canvas).height * devicePixelRatio) < 1;

describeEachGame('fits any layout', ({ colors, tag, ruleSets, markup, open, inside, play, finish }) => {
  const containers = {
    'a 240 px column': 'width: 240px',
    'a flex row': 'display: flex; width: 300px',
    'a centred flex column': 'display: flex; flex-direction: column; align-items: center; width: 500px',
    'a grid': 'display: grid; grid-template-columns: 1fr 1fr; width: 520px',
    'a box that shrinks to fit': 'display: inline-block',
  };
  for (const [name, style] of Object.entries(containers)) {
    it(`fits ${name}`, async () => {
      for (const rules of ruleSets) {
        const page = await mount(
          `<div style="${style}"><${tag} rules="${rules}" sound controls="touch"></${tag}></div>`,
        );
        expectFits(page.firstChild, page);
        expect(box(page.firstChild).width).to.be.at.least(240);
        expect(page.scrollWidth).to.equal(page.clientWidth);
        page.remove();
      }
    });
  }

  for (const style of ['height: 380px', 'max-height: 380px']) {
    it(`fits inside ${style} and keeps its shape`, async () => {
      const element = await open();
      const shape = () => box(part(element, 'canvas')).width / box(part(element, 'canvas')).height;
      const natural = shape();
      element.style.cssText = style;
      await frames();
      expectFits(element, element);
      expect(box(element).height).to.be.at.most(380);
      expect(shape()).to.be.closeTo(natural, 0.02);
    });
  }

  it("raises no resize loop in the page's own observer while its width changes", async () => {
    for (const rules of ruleSets) {
      const page = await mount(`<div style="width: 900px"><${tag} rules="${rules}"></${tag}></div>`);
      const observer = new ResizeObserver(() => {});
      observer.observe(page);
      // The runner fails a test at the error event that a loop raises.
      for (const width of [300, 700, 450]) {
        page.style.width = `${width}px`;
        await frames(3);
        expectFits(page.firstChild, page);
      }
      observer.disconnect();
      page.remove();
    }
  });

  it('keeps its size from start to end', async () => {
    const element = await open();
    const heights = [box(element).height];
    for (const step of [() => play(element), () => element.pause(), () => playOut(element, finish)]) {
      await step();
      await frames();
      heights.push(box(element).height);
    }
    expect(new Set(heights).size).to.equal(1);
  });

  it('keeps the replay bar on a screen that the game filled', async () => {
    const before = { width: innerWidth, height: innerHeight };
    await setViewport({ width: 800, height: 500 });
    try {
      const element = await open('style="position: fixed; inset: 0 0 auto"');
      await playOut(element, finish);
      element.watch(element.record);
      await frames();
      expect(box(part(element, 'replay')).bottom).to.be.at.most(innerHeight);
      expectInside(part(element, 'replay'), element);
    } finally {
      await setViewport(before);
    }
  });

  it('cuts no word off its scoreboard or its end screen at 240 px', async () => {
    const element = await open('sound style="width: 240px"');
    await playOut(element, finish);
    const cut = [...element.shadowRoot.querySelectorAll('dt, dd, .card, .card .button')].filter(
      (node) => node.scrollWidth > node.clientWidth,
    );
    expect(cut.map((node) => node.textContent.trim())).to.deep.equal([]);
  });

  const hidingPlaces = {
    'display: none': [(game) => `<div hidden>${game}</div>`, (page) => (page.hidden = false)],
    '<details>': [(game) => `<details>${game}</details>`, (page) => (page.open = true)],
    '<dialog>': [(game) => `<dialog>${game}</dialog>`, (page) => page.showModal()],
    'a box of no width': [(game) => `<div style="width: 0">${game}</div>`, (page) => (page.style.width = '400px')],
  };
  for (const [name, [wrap, reveal]] of Object.entries(hidingPlaces)) {
    it(`paints when shown after starting in ${name}`, async () => {
      const { page, element } = await inside(wrap);
      play(element);
      reveal(page);
      await until(() => isPainted(element) && isSharp(part(element, 'canvas')));
      expectFits(element, page);
    });
  }

  it('shows its board in its very first frame, however long the page takes to reach that frame', async () => {
    const page = await mount('<div></div>');
    const painted = await new Promise((resolve) => {
      requestAnimationFrame(() => (page.innerHTML = markup()));
      requestAnimationFrame(() => {
        for (const busyUntil = performance.now() + 30; performance.now() < busyUntil;);
        // Observers hear in the order in which they were made, so this one is the last thing in the frame.
        new ResizeObserver((_, observer) => {
          observer.disconnect();
          resolve(isPainted(page.firstChild));
        }).observe(page);
      });
    });
    expect(painted).to.equal(true);
  });

  it('follows a custom property and the colour scheme while idle', async () => {
    const names = colors ?? Object.keys((await import(`../../src/elements/${tag}/settings.ts`)).colors);
    const { page, element } = await inside((game) => `<div>${game}</div>`);
    const surface = () => getComputedStyle(part(element, 'frame')).backgroundColor;
    const [light, plain] = [surface(), picture(element)];
    for (const name of names) page.style.setProperty(`--arcade-${name}`, 'light-dark(hotpink, teal)');
    await until(() => picture(element) !== plain);
    const pink = picture(element);
    page.style.colorScheme = 'dark';
    await until(() => picture(element) !== pink);
    expect(surface()).not.to.equal(light);
    element.theme = 'light';
    await frames();
    expect(surface()).to.equal(light);
  });

  it('repaints when a lost context is restored', async () => {
    const element = await open();
    const canvas = part(element, 'canvas');
    await frames(5);
    canvas.getContext('2d').reset();
    expect(isPainted(element)).to.equal(false);
    canvas.dispatchEvent(new Event('contextrestored'));
    await until(() => isPainted(element));
  });
});

describeTwoGames('fits any layout', ({ markup, open, inside }) => {
  it('is not mirrored by right-to-left text, inside another shadow root', async () => {
    const page = await mount('<div dir="rtl" lang="zh"></div>');
    page.attachShadow({ mode: 'open' }).innerHTML = markup();
    const element = page.shadowRoot.firstChild;
    await until(() => element.hasUpdated && isPainted(element));
    expectFits(element, page);
    expect([getComputedStyle(part(element, 'board')).direction, part(element, 'frame').lang]).to.deep.equal([
      'ltr',
      'zh',
    ]);
  });

  it('stays sharp at a fractional width', async () => {
    const { element } = await inside((game) => `<div style="width: 333.4px; margin-left: 0.3px">${game}</div>`);
    await until(() => isSharp(part(element, 'canvas')));
    expect(isPainted(element)).to.equal(true);
  });

  itInChromium('stays sharp on a screen with another pixel ratio', async () => {
    const element = await open();
    const setRatio = (deviceScaleFactor, width) =>
      executeServerCommand('devtools', {
        method: 'Emulation.setDeviceMetricsOverride',
        parameters: { width, height: 900, deviceScaleFactor, mobile: false },
      });
    await setRatio(2.5, 1001);
    try {
      await until(() => devicePixelRatio === 2.5 && isSharp(part(element, 'canvas')));
      expect(isPainted(element)).to.equal(true);
    } finally {
      await setRatio(1, 1000);
    }
  });
});

import { expect } from '@open-wc/testing';
import { control, frames, isPainted, listen, mount, nameOf, part, picture, until } from '../support/elements.js';
import { describeEachGame, describeTwoGames, playOut } from '../support/games.js';
import { hurryUntil } from '../support/hurry.js';
import { click, within } from '../support/input.js';
import { callsTo, fallsAsleep } from '../support/spies.js';

const box = (node) => node.getBoundingClientRect();
const canvasDraws = (test) => callsTo(CanvasRenderingContext2D.prototype, 'clearRect', test);

function textNodesOf(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

describeEachGame('holds up on the platform as it is', ({ usesSpace, tag, open, inside, finish }) => {
  it('keeps its shape inside vertical writing and wide spacing', async () => {
    const plain = await open();
    const sizes = (element) =>
      ['frame', 'canvas', 'scoreboard'].map((name) => [
        part(element, name).offsetWidth,
        part(element, name).offsetHeight,
      ]);
    const before = sizes(plain);
    plain.remove();
    const { element } = await inside(
      (game) => `<div style="writing-mode: vertical-rl; word-spacing: 2em; letter-spacing: 1em">${game}</div>`,
    );
    expect(sizes(element)).to.deep.equal(before);
    expect([...element.shadowRoot.querySelectorAll('dt, dd')].filter((node) => node.scrollWidth > node.clientWidth)).to
      .be.empty;
  });

  it('goes on changing its text after a translator has replaced every node', async () => {
    const texts = [];
    for (const isTranslated of [false, true]) {
      const element = await open('seed="test"');
      for (const node of isTranslated ? textNodesOf(element.shadowRoot) : []) {
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      }
      await playOut(element, finish);
      element.messages = { score: 'Points', kicks: 'Touches', bankroll: 'Purse', turn: 'Next' };
      await frames();
      texts.push(['scoreboard', 'caption'].map((name) => part(element, name) && nameOf(part(element, name))));
      element.remove();
    }
    expect(texts[1]).to.deep.equal(texts[0]);
  });

  it('repaints when its font arrives late', async () => {
    const element = await open('style="--arcade-font: Late, serif"');
    await fallsAsleep();
    const face = await new FontFace(
      'Late',
      'local("DejaVu Sans Mono"), local("Menlo Regular"), local("Consolas")',
    ).load();
    const before = picture(element);
    const draws = await canvasDraws(async () => {
      document.fonts.add(face);
      await frames(5);
    });
    const after = picture(element);
    document.fonts.delete(face);
    expect(draws).not.to.be.empty;
    // These two print on their boards.
    if (tag === 'dice-craps' || tag === 'wuzifei-board') expect(after === before).to.equal(false);
  });

  it('asks for no transition that Firefox 128 would drop, with the colours that it watches', async () => {
    const { shadowRoot } = await open();
    const rules = shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
    expect(rules.filter(({ cssText }) => cssText.includes('allow-discrete'))).to.be.empty;
  });

  it('runs its text and frame from right to left, in one kind of digit, and mirrors no board', async () => {
    const { element } = await inside((game) => `<div dir="rtl" lang="ar-EG">${game}</div>`, 'controls="touch"');
    element.append(Object.assign(document.createElement('p'), { slot: 'start', textContent: 'ابدأ' }));
    element.messages = { score: 'النتيجة', tally: 'فوز–خسارة', 'key-space': 'مسافة' };
    await frames();
    const direction = (node) => getComputedStyle(node).direction;
    const [first, second] = part(element, 'scoreboard').children;
    expect(box(first).left).to.be.above(box(second).left);
    expect([element.firstChild, part(element, 'frame'), part(element, 'board')].map(direction)).to.deep.equal([
      'rtl',
      'rtl',
      'ltr',
    ]);
    expect(nameOf(part(element, 'scoreboard')))
      .to.match(/[٠-٩]/)
      .and.not.match(/\d/);
    if (tag === 'dice-craps') expect(direction(second.lastElementChild)).to.equal('rtl');
    if (tag === 'tetris-well')
      expect(box(control(element, 'Left')).left).to.be.below(box(control(element, 'Right')).left);
    await click(control(element, 'Menu'));
    expect(part(element, 'menu').textContent).not.to.include('Space');
    expect(part(element, 'menu').textContent.includes('مسافة')).to.equal(usesSpace);
  });
});

describeTwoGames('holds up on the platform as it is', ({ endsInTime, tag, markup, open, play, finish, option }) => {
  for (const isLive of [true, false]) {
    it(`plays on in a frame that it is appended to, ${isLive ? 'live' : 'new'}`, async () => {
      const frame = await mount('<iframe width="600" height="700" srcdoc="<body>"></iframe>');
      await until(() => frame.contentDocument.URL === 'about:srcdoc' && frame.contentDocument.body);
      const holder = document.createElement('div');
      holder.innerHTML = markup();
      const element = isLive ? await open('style="position: fixed; top: 0"') : holder.firstChild;
      if (isLive) play(element);
      element.removeAttribute('style');
      frame.contentDocument.body.append(element);
      await until(() => element.hasUpdated && isPainted(element));
      await frames(4);
      const canvas = part(element, 'canvas');
      expect(getComputedStyle(canvas).position).to.equal('absolute');
      expect(canvas.width).to.be.closeTo(box(canvas).width * devicePixelRatio, 1);
      const heard = listen(frame.contentDocument);
      if (endsInTime) play(element);
      else finish(element);
      await hurryUntil(() => heard.of('game-over').length, frame.contentWindow);
    });
  }

  it("takes HTML's own form of a flag", async () => {
    const heard = listen(document);
    expect((await open('autostart="autostart" sound="Sound"')).status).to.equal('playing');
    expect(heard.of('game-error')).to.be.empty;
  });

  it('goes back to its defaults when Vue unbinds an option', async () => {
    const { h, render } = await import('vue/dist/vue.esm-browser.prod.js');
    const page = await mount('<div></div>');
    const names = [option.property, 'seed', 'persist', 'countdown'];
    const read = () => names.map((name) => page.firstChild[name]);
    render(h(tag), page);
    const defaults = read();
    for (const nothing of [undefined, null]) {
      render(h(tag, { [option.property]: option.good, seed: 'a', persist: 'b', countdown: 3 }), page);
      expect(read()).to.deep.equal([option.good, 'a', 'b', 3]);
      render(h(tag, Object.fromEntries(names.map((name) => [name, nothing]))), page);
      expect(read()).to.deep.equal(defaults);
    }
    render(null, page);
  });
});

it('a click lands on the right cell inside vertical writing', async () => {
  const page = await mount(
    '<div style="writing-mode: vertical-rl"><wuzifei-board black="human"></wuzifei-board></div>',
  );
  for (const name of [/^a1/, /^c3/]) await click(within(control(page.firstChild, name)));
  expect(page.firstChild.state.played).to.deep.equal(['a1-c3']);
});

it('stone-srcs takes commas, and keeps those inside a URL', () => {
  const element = document.createElement('stone-match');
  for (const text of ['a.svg, b.svg', 'a.svg,b.svg,', ' a.svg ,\n b.svg']) {
    element.stoneSrcs = text;
    expect(element.stoneSrcs, text).to.deep.equal(['a.svg', 'b.svg']);
  }
  element.stoneSrcs = '/w_40,h_40/a.png, data:image/png;base64,AAAA';
  expect(element.stoneSrcs).to.deep.equal(['/w_40,h_40/a.png', 'data:image/png;base64,AAAA']);
});

it('a caption that grows at the top of the screen does not scroll the page', async () => {
  const page = await mount(
    '<div><bounce-box rules="juggle" autostart></bounce-box><p style="height: 4000px"></p></div>',
  );
  const element = page.firstChild;
  element.messages = { 'juggle-tip': 'Short' };
  await frames();
  scrollBy(0, box(part(element, 'caption')).top + 1);
  await frames(3);
  const before = scrollY;
  element.messages = { 'juggle-tip': 'A longer line. '.repeat(9) };
  await frames(3);
  const after = scrollY;
  scrollTo(0, 0);
  expect(after).to.equal(before);
});

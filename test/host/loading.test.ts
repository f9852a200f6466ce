import { expect } from '@open-wc/testing';
import { isPainted, listen, mount, until } from '../support/elements.js';
import { describeEachGame, describeTwoGames, playOut } from '../support/games.js';

const STRICT_POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
const scriptAt = (path) => `<script src="${path}"></script>`;
const witness = '<script src="/test/host/witness.js"></script>';

/** Opens a page of its own that uses the built scripts. `reports` gathers what its witness script sees. */
async function openPage(body, { policy = '', sandbox = false } = {}) {
  const reports = [];
  const name = crypto.randomUUID();
  const frame = await mount(
    `<iframe name="${name}" width="700" height="800" ${sandbox ? 'sandbox="allow-scripts"' : ''}></iframe>`,
  );
  window.addEventListener('message', ({ data: { page, ...report } }) => page === name && reports.push(report));
  frame.src = `/host-page?${new URLSearchParams({ body, policy })}`;
  await new Promise((resolve) => frame.addEventListener('load', () => resolve(), { once: true }));
  return { frame, reports, types: () => reports.map(({ type }) => type) };
}

async function painted(frame, tag) {
  const element = frame.contentDocument.querySelector(tag);
  await until(() => element.hasUpdated && isPainted(element));
  return element;
}

describeEachGame('loads on any page', ({ tag, script, ruleSets, markup, finish }) => {
  it('works under a strict content security policy', async () => {
    const others = ruleSets.map((rules) => `<${tag} rules="${rules}" autoplay></${tag}>`).join('');
    const { frame, types } = await openPage(witness + scriptAt(script) + markup('sound') + others, {
      policy: STRICT_POLICY,
    });
    const element = await painted(frame, tag);
    await playOut(element, finish);
    await until(() => types().includes('game-over'));
    expect(types().filter((type) => type !== 'game-start')).to.deep.equal(['game-over']);

    // The policy is really in force, and the witness would have told of a violation.
    element.setAttribute('style', 'color: red');
    await until(() => types().includes('securitypolicyviolation'));
  });

  it('keeps the first definition when scripts are loaded again', async () => {
    const remember = `<script>window.first = customElements.get('${tag}')</script>`;
    const { frame, types } = await openPage(
      witness + scriptAt(script) + remember + scriptAt(script) + scriptAt('/dist/standalone/all.js') + markup(),
    );
    expect((await painted(frame, tag)).constructor).to.equal(frame.contentWindow.first);
    expect(types()).to.deep.equal([]);
  });
});

describeTwoGames('loads on any page', ({ tag, script, markup, finish, option }) => {
  it('plays in a sandboxed frame, and reports once that it cannot store', async () => {
    const { reports, types } = await openPage(witness + scriptAt(script) + markup('persist="key" autostart'), {
      sandbox: true,
    });
    await until(() => types().includes('game-start') && types().includes('game-error'));
    expect(reports.filter(({ type }) => type !== 'game-start')).to.deep.equal([
      { type: 'game-error', code: 'storage-unavailable' },
    ]);
  });

  it('keeps properties that were set before it was defined', async () => {
    const early = { seed: 'early', [option.property]: option.good, messages: { title: '早' } };
    const setEarly = `<script>Object.assign(document.querySelector('${tag}'), ${JSON.stringify(early)})</script>`;
    const { frame } = await openPage(markup('seed="attribute"') + setEarly + scriptAt(script));
    const element = await painted(frame, tag);
    expect([element.record.seed, element.record.options[option.property]]).to.deep.equal(['early', option.good]);
    expect(element.shadowRoot.querySelector('[part=board]').getAttribute('aria-label')).to.equal('早');
  });

  it('fires its events on a page that was stopped while it loaded', async () => {
    const frame = await mount('<iframe width="700" height="800"></iframe>');
    const stop = `<script>document.querySelector('${tag}').start(); setTimeout(stop, 50)</script><script src="/never"></script>`;
    frame.src = `/host-page?${new URLSearchParams({ body: scriptAt(script) + markup() + stop })}`;
    await until(() => frame.contentDocument?.querySelector(tag)?.status === 'playing');
    const heard = listen(frame.contentDocument);
    await playOut(await painted(frame, tag), finish);
    await until(() => heard.of('game-over').length);
  });

  it('holds its events for listeners further down the page', async () => {
    const { types } = await openPage(
      scriptAt(script) + markup(`autostart ${option.attribute}="${option.bad}"`) + witness,
    );
    await until(() => types().length >= 2);
    expect(types()).to.have.members(['game-error', 'game-start']);
  });
});

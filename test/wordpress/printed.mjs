// What the server prints, read without a browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { EXAMPLES, fetchPage, gameBlock, inBlock } from './support.mjs';

const LEVELS = EXAMPLES[3];

export function testWhatIsPrinted(site) {
  const pageWith = async (content, user = 'author') => fetchPage(await site.publish(user, content));

  test('the loader is deferred, versioned, and only on pages with a game', async () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    const { loaders, html } = await pageWith(`${EXAMPLES[0]}\n\n${gameBlock({ game: 'dice-craps' })}`);
    assert.equal(loaders.length, 1);
    assert.ok('defer' in loaders[0]);
    assert.match(loaders[0].src, new RegExp(`/auto/arcade\\.js\\?ver=${version}-[\\da-f]{8}$`));
    assert.deepEqual(
      [...new Set(html.match(/[a-z-]+(?=:not\(:defined\)::before)/g))],
      ['tetris-well', 'arcade-scores', 'dice-craps'],
    );

    const talk = 'Write [[arcade]], &lt;stone-match&gt; or data-arcade="stone-match". <!-- <stone-match> -->';
    const without = await pageWith(talk, 'administrator');
    assert.match(without.text, /Write \[arcade\]/);
    assert.doesNotMatch(without.html, /arcade-elements|:defined/);
  });

  test("the blocks that this release's editor saved keep their options, levels and reward", async () => {
    const { all } = await pageWith(readFileSync('test/golden/wordpress-blocks.txt', 'utf8'));
    const [[well], [stones], [{ reward }]] = ['tetris-well', 'stone-match', 'arcade-levels'].map(all);
    assert.deepEqual([well.rules, well.tries, well['time-limit'], stones.rules], ['modern', '1', '90', 'quest']);
    assert.equal(reward, 'Tea & <b>cake</b> for "you" &amp; [me] <3');
    assert.deepEqual(all('arcade-level'), [
      { label: 'First', goals: 'score 10' },
      { label: 'Last', goals: 'score 10' },
    ]);
  });

  test('every attribute in the manifest is taken by the shortcode', async () => {
    const games = JSON.parse(readFileSync('custom-elements.json', 'utf8'))
      .modules.map(({ declarations: [element] }) => element)
      .filter(({ tagName }) => !tagName.startsWith('arcade-'));
    const valueFor = ({ type }) => type.text.match(/^"(\w+)"/)?.[1] ?? (type.text === 'boolean' ? 'true' : '/1');
    const given = games.map(({ attributes }) => attributes.map((each) => [each.name, valueFor(each)]));
    const shortcodes = games.map(({ tagName, cssProperties }, at) => {
      const pairs = [['game', tagName], ...given[at], ...cssProperties.map(({ name }) => [name, 'inherit'])];
      return `[arcade ${pairs.map(([name, value]) => `${name}="${value}"`).join(' ')}]`;
    });
    const { all } = await pageWith(shortcodes.join('\n\n'));
    assert.deepEqual(
      games.map(({ tagName }) => all(tagName)[0]),
      given.map(Object.fromEntries),
    );
  });

  test('a shortcode is read as people type it', async () => {
    const typed = [
      "[arcade-levels Game=“Stone Match”&nbsp;RULES=Quest time_limit = '1:30'\nSound menu=off",
      'token-src="<a href="https://example.org/a.png">https://example.org/a.png?a=1&amp;b=2</a>" —arcade-accent=&#8221;rgb(0 102 68 / 90%)&#8243;',
      'reward=“Tea &amp; cake, it’s &#091;free&#093;”]',
    ];
    const paragraphs = [
      typed.join(' '),
      '[arcade_level label="One" hintDelay=3 /]<br>[arcade_level moves=9]Say "when".[/arcade_level]',
      '[/arcade-levels]',
    ];
    const asBlocks = paragraphs.map((text) => inBlock('paragraph', `<p>${text}</p>`));
    for (const content of [
      paragraphs.join('\n\n'),
      asBlocks.join('\n\n'),
      inBlock('shortcode', paragraphs.join('\n')),
    ]) {
      const { all } = await pageWith(content);
      const picture = 'https://example.org/a.png?a=1&b=2';
      assert.deepEqual(all('stone-match'), [
        { rules: 'quest', 'time-limit': '1:30', sound: 'true', menu: 'false', 'token-src': picture },
      ]);
      assert.equal(all('arcade-levels')[0].reward, 'Tea & cake, it’s [free]');
      assert.deepEqual(all('arcade-level'), [
        { label: 'One', 'hint-delay': '3' },
        { text: 'Say “when”.', moves: '9' },
      ]);
      assert.ok(all('div').some(({ style }) => style === '--arcade-accent: rgb(0 102 68 / 90%)'));
    }
  });

  test('a mistake is named to whoever can edit the post, and others get nothing', async () => {
    const levels = (more, inside = '[arcade_level]') =>
      `[arcade_levels game=stone-match reward="SECRET" ${more}]${inside}[/arcade_levels]`;
    const mistakes = [
      ['[arcade]', 'game needs a value'],
      ['[arcade game=chess]', 'game must be one of bounce-box, dice-craps'],
      [levels('onclick="alert(1)"'), 'stone-match has no option “onclick”'],
      [levels('rules=hard'), 'rules must be one of classic, modern, quest, not “hard”'],
      [levels('sound=loud'), 'sound must be true or false, not “loud”'],
      [levels('moves'), 'moves needs a value'],
      [levels('scores="javascript:alert(1)"'), 'scores must be an address'],
      [levels('stone-srcs="/a.png,data:x"'), 'stone-srcs must be an address'],
      ['[arcade game=stone-match campaign="//example.org"]', 'campaign must be an address'],
      ['[arcade game=stone-match room="/\\example.org"]', 'room must be an address'],
      [levels('--arcade-text="red; position: fixed"'), '--arcade-text must be a plain CSS'],
      [levels('--arcade-surface="url(/x)"'), '--arcade-surface must be a plain CSS'],
      [levels('--arcade-font="\'Open"'), '--arcade-font must be a plain CSS'],
      [levels('campaign=/boards/a'), 'A campaign has its own levels'],
      [levels('room=/tables/a'), 'A room plays no levels'],
      [levels('', '[arcade_level][arcade_level lines=4]'), 'Level 2: stone-match has no option “lines”'],
      [levels('', '[arcade_level] Well done'), 'not “Well done”'],
      [levels('seed="open'), 'The value of “seed” needs a quote at each end'],
      [gameBlock({ options: { reward: 'SECRET' } }), 'A reward needs at least one level'],
      ['[arcade_levels game=stone-match reward="SECRET"][arcade_level]', 'must stand between'],
    ];
    const url = await site.publish('author', mistakes.map(([content]) => content).join('\n\n'));
    const forAuthor = await fetchPage(url, await site.call('cookies_of', 'author'));
    for (const [, cause] of mistakes) assert.ok(forAuthor.text.includes(cause), cause);
    assert.doesNotMatch(forAuthor.html, /SECRET/);
    for (const cookies of [{}, await site.call('cookies_of', 'subscriber')])
      assert.doesNotMatch((await fetchPage(url, cookies)).html, /SECRET|arcade-elements|\[arcade/);
  });

  test('hostile values stay text', async () => {
    const text = `"'><img src=x onerror=alert(1)></style><script>alert(2)</script> [arcade game=dice-craps] &lt;\n\nend`;
    const stored = text.replace('&', '&amp;');
    const options = { reward: stored, seed: stored, id: stored, lang: stored };
    const blocks = [
      gameBlock({ options, className: stored, levels: [{ label: stored, text: stored }] }),
      gameBlock({ game: stored }),
      gameBlock({ options: { [stored]: '1', seed: ['x'] }, levels: ['x'] }),
    ];
    const url = await site.publish('administrator', blocks.join(''));
    const page = await fetchPage(url, await site.call('cookies_of', 'administrator'));
    assert.deepEqual(page.all('stone-match'), [{ id: text, seed: text }]);
    assert.deepEqual(page.all('arcade-level'), [{ label: text, text }]);
    assert.equal(page.all('arcade-levels')[0].reward, text);
    assert.ok(page.text.includes('not “"\'><img src=x'));
    assert.deepEqual([page.all('dice-craps'), page.all('img')], [[], []]);
    assert.doesNotMatch(page.html, /<script>alert/);
  });

  test('a feed has a link in place of a game, and an excerpt has nothing', async () => {
    const real = '<arcade-levels><stone-match></stone-match><p slot="complete">BEANS10</p></arcade-levels>';
    const divs =
      '<div data-arcade="arcade-levels"><div data-arcade="stone-match"></div><p data-slot="complete">BEANS10</p></div>';
    const block = gameBlock({ options: { reward: 'BEANS10' }, levels: [{}] });
    const urls = [];
    for (const game of [LEVELS, block, real, inBlock('html', divs)])
      urls.push(await site.publish('administrator', `Quince before\n\n${game}\n\nand after`));

    const { html: feed } = await fetchPage(`${site.url}/?feed=rss2&s=Quince`);
    for (const url of urls) assert.ok(feed.includes(`<a href="${url}">Play the game on the website</a>`), url);
    const excerpts = await fetchPage(`${site.url}/?s=Quince`);
    assert.equal(excerpts.text.match(/Quince before and after/g).length, urls.length);
    assert.doesNotMatch(feed + excerpts.html, /BEANS10|arcade-elements|stone-match/);
  });

  test('progress is kept by post and by set of levels, and in a list a link leads to the post', async () => {
    const url = await site.publish('author', `${LEVELS}\n\n${LEVELS.replace('BEANS10"', 'TEA5" share')}`);
    const id = new URL(url).searchParams.get('p');
    const single = await fetchPage(url);
    assert.deepEqual(single.all('arcade-share'), [{ slot: 'extra' }]);

    const posts = inBlock('post-template', '<!-- wp:post-content /-->');
    await site.call('set_template', 'date', `<!-- wp:query {"query":{"inherit":true}} -->${posts}<!-- /wp:query -->`);
    const list = await fetchPage(`${site.url}/?year=${new Date().getUTCFullYear()}`);
    assert.deepEqual(list.all('arcade-share'), [{ slot: 'extra', href: url }]);
    for (const { all } of [single, list]) {
      const keys = all('arcade-levels').map(({ persist }) => persist);
      assert.deepEqual(keys.slice(0, 2), [`wp-1-${id}`, `wp-1-${id}-2`]);
    }
  });

  test('markup in a text widget, or in a template’s Custom HTML block, gets the loader and its rules', async () => {
    const markup = '<arcade-levels>\n<dice-craps></dice-craps>\n\n<p slot="complete">Won</p>\n</arcade-levels>';
    const { html, hasLoader } = await site.call('text_widget', `Play:\n\n${markup}`);
    assert.ok(hasLoader && html.includes(markup), html);
    assert.match(html, /<style>arcade-levels:not\(:defined\) >/);

    await site.call('set_template', 'author', inBlock('html', '<div data-arcade="dice-craps"></div>'));
    const page = await fetchPage(`${site.url}/?author=1`);
    assert.equal(page.loaders.length, 1);
    assert.match(page.html, /data-arcade=dice-craps\]::before/);
  });
}

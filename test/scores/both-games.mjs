// One of our games and an author's, each with what a test needs to play it against a server.
import { resolve } from 'node:path';
import { pressButton, swapToTheEnd } from '../support/pages.mjs';
import { KIT_MAP, LOADER } from '../support/site-server.mjs';

async function switchLampsOff(page) {
  const game = await page.$('lights-out');
  for (let next; (next = await game.evaluate(({ result, state }) => (result ? -1 : state.answer.indexOf(true)))) >= 0;)
    await (await game.$$('>>> [role=gridcell]'))[next].click();
}

/** Every game of these is won. */
const GAMES = [
  {
    tag: 'stone-match',
    head: LOADER,
    board: { game: 'stone-match', options: { rules: 'quest', goals: 'score 10', moves: 2 } },
    secondLevel: { moves: 3 },
    playOut: swapToTheEnd,
  },
  {
    tag: 'lights-out',
    head: `${KIT_MAP}<script type="module" src="/demo/kit/lights-out.js"></script>`,
    board: { game: resolve('demo/kit/lights-out.js'), options: { size: 3 } },
    secondLevel: { size: 4 },
    playOut: switchLampsOff,
  },
];

/** The same boards for each game, as `<tag>-<name>`. */
export const boardsOfBoth = (boardsOf) =>
  Object.fromEntries(
    GAMES.flatMap((game) =>
      Object.entries(boardsOf(game)).map(([name, board]) => [`${game.tag}-${name}`, { ...game.board, ...board }]),
    ),
  );

export const bothGames = ({ server }) =>
  GAMES.map((game) => {
    const { tag } = game;
    const self = {
      ...game,
      markup: (attributes = '') => `<${tag} ${attributes}><arcade-share slot="extra"></arcade-share></${tag}>`,
      read: (page, name) => page.$eval(tag, (element, key) => element[key], name),
      async begin(page, button = 'Play') {
        await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
        await pressButton(page, button);
        const hasGame = (name) => {
          const { kind, status } = document.querySelector(name);
          return status === 'playing' || (status === 'ready' && kind === 'dealt');
        };
        await page.waitForFunction(hasGame, { polling: 50 }, tag);
        // A slow deal waits for a second press.
        if ((await self.read(page, 'status')) === 'ready') await pressButton(page, 'Play');
        await page.waitForSelector(`${tag}:state(playing)`);
      },
      async finish(page) {
        // No hand is as quick as a test.
        await server.skip(5);
        await game.playOut(page);
        await page.waitForSelector(`${tag}:state(over)`);
      },
      play: (page, button) => self.begin(page, button).then(() => self.finish(page)),
    };
    return self;
  });

/** Presses Share, and returns the link. */
export async function linkFrom(page) {
  await page.evaluate(() => delete window.shared);
  await pressButton(page, 'Share my result');
  return (await (await page.waitForFunction(() => window.shared)).jsonValue()).url;
}

/** Holds back the requests on these routes until `release` is called. `asked` resolves at the first. */
export function hold(gateway, pattern) {
  let release, onAsk;
  const [held, asked] = [new Promise((done) => (release = done)), new Promise((done) => (onAsk = done))];
  gateway.meddle = async ({ route }, pass) => {
    if (pattern.test(route)) await Promise.all([onAsk(), held]);
    return pass();
  };
  return { release, asked };
}

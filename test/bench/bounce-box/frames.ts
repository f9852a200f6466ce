import { onPage, standalone } from '../support/browser.mjs';
import { report } from '../support/report.mjs';

const FULL_RATE = 58;

/** Runs in the page, as text so that no compiler adds to it. Resolves to the frames a second over three seconds. */
const COUNT_FRAMES = `(async () => {
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const start = await new Promise(requestAnimationFrame);
  for (let frames = 1; ; frames++) {
    const elapsed = (await new Promise(requestAnimationFrame)) - start;
    if (elapsed > 3000) return (1000 * frames) / elapsed;
  }
})()`;

export async function benchFrames() {
  console.log('The element in headless Chromium, 640 px wide, 30% fill, software rendering');
  let most = 0;
  for (const balls of [2000, 5000, 10_000, 15_000, 20_000]) {
    const height = Math.round(Math.sqrt((balls * Math.PI * 4 * 4) / 0.3 / 1.5));
    const rate = await onPage(
      `<bounce-box balls=${balls} radius=4 box-width=${1.5 * height} box-height=${height}></bounce-box>`,
      async (page) => {
        await page.addScriptTag({ content: standalone('bounce-box') });
        return page.evaluate(COUNT_FRAMES);
      },
    );
    report(
      `${balls} balls`,
      `${rate.toFixed(1)} frames a second`,
      balls === 2000 ? '60' : '',
      balls > 2000 || rate >= FULL_RATE,
    );
    if (rate >= FULL_RATE) most = balls;
  }
  report('The most of these that hold the full rate', most);
}

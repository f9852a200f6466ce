import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from '../../support/chromium.mjs';
import { report } from './report.js';

const FULL_RATE = 58;

/** Runs in the page, as text so that no compiler adds to it. Resolves to the frames a second over three seconds. */
const countFrames = (markup) => `(async () => {
  document.body.innerHTML = '${markup}';
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const start = await new Promise(requestAnimationFrame);
  for (let frames = 1; ; frames++) {
    const elapsed = (await new Promise(requestAnimationFrame)) - start;
    if (elapsed > 3000) return (1000 * frames) / elapsed;
  }
})()`;

export async function benchFrames() {
  console.log('The element in headless Chromium, 640 px wide, 30% fill, software rendering');
  const entry = fileURLToPath(new URL('../../../src/elements/bounce-box/index.ts', import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false, target: 'es2022' });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 900, height: 700 });
    await page.addScriptTag({ content: outputFiles[0].text });
    let most = 0;
    for (const balls of [2000, 5000, 10_000, 15_000, 20_000]) {
      const height = Math.round(Math.sqrt((balls * Math.PI * 4 * 4) / 0.3 / 1.5));
      const rate = await page.evaluate(countFrames(`<bounce-box balls=${balls} radius=4 box-width=${1.5 * height} box-height=${height}></bounce-box>`));
      report(`${balls} balls`, `${rate.toFixed(1)} frames a second`, balls === 2000 ? '60' : '', rate >= FULL_RATE);
      if (rate >= FULL_RATE) most = balls;
    }
    report('The most of these that hold the full rate', most);
  } finally {
    await browser.close();
  }
}

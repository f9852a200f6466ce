// What a visitor's own extensions and settings do.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOADER, serveSite } from '../../support/site-server.mjs';
import { WITNESS, openTab } from '../../support/tab.mjs';

const site = await serveSite();
const tab = await openTab();

const open = (markup) => tab.open(site.page(WITNESS + LOADER + markup));

test("under Dark Reader, Wuzifei's sides keep their colours", async () => {
  const darkReader = readFileSync('node_modules/darkreader/darkreader.js', 'utf8');
  await open(`<script>${darkReader}</script><wuzifei-board></wuzifei-board>`);
  await tab.painted('wuzifei-board');
  await tab.run(() => window.DarkReader.enable({}));
  await tab.until(($) => !!$('wuzifei-board >>> .darkreader'));
  await sleep(300);
  const [black, white] = await tab.run(($) => {
    const canvas = $('wuzifei-board >>> canvas');
    const redAt = (down) => canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height * down, 1, 1).data[0];
    return [redAt(0.1), redAt(0.9)];
  });
  assert.ok(black < 110 && white > 200, `black is ${black} and white ${white}`);
});

for (const [answer, fill] of [
  ['noise', '() => 256 * Math.random()'],
  ['a blank', '() => 0'],
])
  test(`where canvas reads give ${answer}, a crowd of balls looks the same`, async () => {
    const guard = `<script>
      const { prototype } = CanvasRenderingContext2D;
      window.realRead = prototype.getImageData;
      if (location.search)
        prototype.getImageData = function (...box) {
          const image = realRead.apply(this, box);
          image.data.set(image.data.map(${fill}));
          return image;
        };
    </script>`;
    const address = site.page(`${WITNESS}${guard}${LOADER}
      <bounce-box balls="400" radius="6" velocity="0 0" seed="a" wall-width="0"></bounce-box>`);
    const looks = [];
    for (const query of ['', '?guarded']) {
      await tab.open(address + query);
      await tab.painted('bounce-box');
      looks.push(
        await tab.run(($) => {
          const { x, y } = $('bounce-box').state;
          const canvas = $('bounce-box >>> canvas');
          const scale = canvas.width / 480;
          const at = (ball) => window.realRead.call(canvas.getContext('2d'), x[ball] * scale, y[ball] * scale, 1, 1);
          return [...x.keys()].slice(0, 40).flatMap((ball) => [...at(ball).data]);
        }),
      );
    }
    const furthest = Math.max(...looks[0].map((value, index) => Math.abs(value - looks[1][index])));
    assert.ok(furthest < 50, `a ball's middle differs by ${furthest}`);
  });

import { closeBrowser } from './support/browser.mjs';
import { benchEndurance } from './tetris-well/endurance.js';
import { benchFrames } from './tetris-well/frames.js';
import { benchLatency } from './tetris-well/latency.js';
import { benchReplay } from './tetris-well/replay.js';
import { benchVersus } from './tetris-well/versus.js';

const isFull = process.argv.includes('--full');

await benchFrames();
await benchLatency();
await closeBrowser();
benchVersus();
benchReplay();
benchEndurance('modern', 10);
// Classic's wide well has twice the places to weigh and twice the pieces to a line.
benchEndurance('classic', isFull ? 10 : 2);

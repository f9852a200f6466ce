import { closeBrowser } from './support/browser.mjs';
import { benchEndurance } from './tetris-well/endurance.js';
import { benchFrames } from './tetris-well/frames.js';
import { benchReplay } from './tetris-well/replay.js';

const isFull = process.argv.includes('--full');

await benchFrames();
await closeBrowser();
benchReplay();
benchEndurance('modern', 10);
// Classic's wide well has twice the places to weigh and twice the pieces to a line.
benchEndurance('classic', isFull ? 10 : 2);

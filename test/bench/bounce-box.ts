import { benchFrames } from './bounce-box/frames.js';
import { benchJuggle } from './bounce-box/juggle.js';
import { benchPhysics } from './bounce-box/physics.js';
import { closeBrowser } from './support/browser.mjs';

benchPhysics();
benchJuggle();
await benchFrames();
await closeBrowser();

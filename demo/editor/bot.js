// A worker, since the games may take seconds.
import { balanceOf } from '../playground/dist/balance.js';

addEventListener('message', ({ data: { options, seeds } }) => postMessage(balanceOf(options, seeds)));

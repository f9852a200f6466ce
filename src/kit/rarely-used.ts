// What most visits never need. Through the loader it is fetched on demand, so import it only by way of `extras.ts`.
export { gamepadHandlers } from './controllers/gamepad-input.js';
export { watchGamepads } from './controllers/gamepad.js';
export { sound } from './synth.js';
export { menuStyles } from './templates/menu-styles.js';
export { menu } from './templates/menu.js';
export { replayBar } from './templates/replay-bar.js';

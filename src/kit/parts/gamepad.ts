export { gamepadHandlers } from '../controllers/gamepad-input.js';
export { watchGamepads } from '../controllers/gamepad.js';

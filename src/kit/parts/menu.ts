export { Fullscreen } from '../controllers/fullscreen.js';
export { Rebinding } from '../controllers/rebinding.js';
export { menuStyles as styles } from '../templates/menu-styles.js';
export { menu } from '../templates/menu.js';
export { replayBar } from '../templates/replay-bar.js';

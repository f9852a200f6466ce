// The build writes this file from the folders.
export * from './elements/bounce-box/index.js';
export * from './elements/dice-craps/index.js';
export * from './elements/stone-match/index.js';
export * from './elements/tetris-well/index.js';
export * from './elements/wuzifei-board/index.js';
export * from './widgets/arcade-campaign/index.js';
export * from './widgets/arcade-levels/index.js';
export * from './widgets/arcade-room/index.js';
export * from './widgets/arcade-scores/index.js';
export * from './widgets/arcade-share/index.js';

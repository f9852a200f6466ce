// What the widgets that lead through levels share.
export { leaveLevel, showLevel } from './changing.js';
export { levelFigure, levelMap, titleOf, type Stop } from './map.js';
export { messages as levelMessages, type Text as LevelText } from './messages.js';
export { levelStyles } from './styles.js';

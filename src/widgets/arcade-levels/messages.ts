import { levelMessages, type LevelText } from '../../kit/widget/levels/index.js';

export type Text = LevelText;

export const messages = levelMessages;

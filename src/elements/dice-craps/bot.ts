import type { Bot } from '../../kit/index.js';
import { chooseAction } from '../../logic/dice-craps/bot.js';
import { rules } from '../../logic/dice-craps/rules.js';
import type { CrapsStage } from './settings.js';

export const createBot = (stage: CrapsStage): Bot => ({
  pause: 500,
  next: () => chooseAction(rules.state(stage.world)),
});

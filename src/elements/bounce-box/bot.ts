import type { Bot } from '../../kit/index.js';
import { chooseAction } from '../../logic/bounce-box/bot.js';
import { rules } from '../../logic/bounce-box/rules.js';
import type { BounceStage } from './settings.js';

export const createBot = (stage: BounceStage): Bot => ({
  pause: 0,
  next: () => (stage.world.solver?.awake ? null : chooseAction(rules.state(stage.world))),
});

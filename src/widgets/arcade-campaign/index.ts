import '../../kit/widget/levels/zh.js';
import { define } from '../../kit/widget/index.js';
import { ArcadeCampaign } from './campaign.js';
import type { Events } from './events.js';
import './lang/zh.js';

define('arcade-campaign', ArcadeCampaign);

export { ArcadeCampaign };

declare global {
  interface HTMLElementTagNameMap {
    'arcade-campaign': ArcadeCampaign;
  }
  interface ArcadeWidgets {
    'arcade-campaign': Events;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}

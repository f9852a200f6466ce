// Simplified Chinese is kept with each tag, since a tag's own module and script bring theirs along.
import { zh as bounce } from '../elements/bounce-box/zh.js';
import { zh as dice } from '../elements/dice-craps/zh.js';
import { zh as stone } from '../elements/stone-match/zh.js';
import { zh as tetris } from '../elements/tetris-well/zh.js';
import { zh as wuzifei } from '../elements/wuzifei-board/zh.js';
import '../kit/seats/zh.js';
import { addDefaults } from '../kit/text/languages.js';
import '../kit/widget/levels/zh.js';
import '../widgets/arcade-campaign/lang/zh.js';
import '../widgets/arcade-room/lang/zh.js';
import '../widgets/arcade-scores/zh.js';
import '../widgets/arcade-share/zh.js';
import '../kit/text/zh.js';

addDefaults('zh', {
  'bounce-box': bounce,
  'dice-craps': dice,
  'stone-match': stone,
  'tetris-well': tetris,
  'wuzifei-board': wuzifei,
});

// Simplified Chinese is kept with each tag, since a tag's own module and script bring theirs along.
import '../elements/bounce-box/zh.js';
import '../elements/dice-craps/zh.js';
import '../elements/stone-match/zh.js';
import '../elements/tetris-well/zh.js';
import '../elements/wuzifei-board/zh.js';
import '../widgets/arcade-levels/zh.js';
import '../widgets/arcade-scores/zh.js';
import '../widgets/arcade-share/zh.js';
import '../kit/text/zh.js';

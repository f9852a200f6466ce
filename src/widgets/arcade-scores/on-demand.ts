// The loader's entry. It fetches Chinese as it does any other language.
import { define } from '../../kit/widget/index.js';
import { ArcadeScores } from './scores.js';

define('arcade-scores', ArcadeScores);

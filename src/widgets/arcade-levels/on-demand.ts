// The loader's entry. It fetches Chinese as it does any other language.
import { define } from '../../kit/widget/index.js';
import { ArcadeLevel } from './level.js';
import { ArcadeLevels } from './levels.js';

define('arcade-level', ArcadeLevel);
define('arcade-levels', ArcadeLevels);

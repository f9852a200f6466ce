// The loader's entry. It fetches Chinese as it does any other language.
import { define } from '../../kit/widget/index.js';
import { ArcadeShare } from './share.js';

define('arcade-share', ArcadeShare);

// The loader's entry. Its translations come with it and not with the packs, which pages with no room fetch too.
import { define } from '../../kit/widget/index.js';
import { ArcadeRoom } from './room.js';
import './lang/ar.js';
import './lang/de.js';
import './lang/es.js';
import './lang/fr.js';
import './lang/ja.js';
import './lang/pt.js';
import './lang/zh-Hant.js';
import './lang/zh.js';

define('arcade-room', ArcadeRoom);

// The loader's part for authors' games: the kit's two entries, over the parts that the package's own games use.
import { authorKit } from '../author-kit.js';
import * as kit from '../index.js';
import * as rules from '../rules/index.js';

authorKit.give({ ...kit, ...rules });

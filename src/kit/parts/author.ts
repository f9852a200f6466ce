// The loader's part for authors' games: the kit's two entries, over the parts that the package's own games use.
import { authorKit } from '../author-kit.js';
import * as kit from '../index.js';
import * as rules from '../rules/index.js';
import { parts } from './all-on-demand.js';
import { featuresInMarkup } from './in-markup.js';
import { arrivalOf } from './part.js';

// With these here first, `defineGame` has nothing to wait for, and defines its tag before it returns.
const arrivals = featuresInMarkup().map((name) => arrivalOf(parts[name]));
void Promise.all(arrivals).then(() => authorKit.give({ ...kit, ...rules }));

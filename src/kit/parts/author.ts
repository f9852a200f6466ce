// The loader's part for authors' games: the kit's two entries, over the parts that the package's own games use.
import { authorKit } from '../author-kit.js';
import { convertDivs } from '../cms-markup.js';
import * as kit from '../index.js';
import { pageLoading } from '../page-loading.js';
import * as rules from '../rules/index.js';
import { parts } from './all-on-demand.js';
import { featuresInMarkup } from './in-markup.js';
import { arrivalOf } from './part.js';

/** The loader does not know an author's tag, so it has left that game's divs. */
const defineGame: typeof kit.defineGame = (definition) => {
  const made = kit.defineGame(definition);
  const convert = () => convertDivs([definition.rules.name]);
  new MutationObserver(convert).observe(document, { childList: true, subtree: true });
  void Promise.resolve(pageLoading(document)).then(convert);
  return made;
};

// With these here first, `defineGame` has nothing to wait for, and defines its tag before it returns.
const arrivals = featuresInMarkup().map((name) => arrivalOf(parts[name]));
void Promise.all(arrivals).then(() => authorKit.give({ ...kit, ...rules, defineGame }));

// The loader's entry.
import { defineOnDemand } from '../../kit/define-on-demand.js';
import { onDemand } from '../../kit/parts/part.js';
import { definitionWith } from './definition.js';

void defineOnDemand(definitionWith(onDemand(() => import('./engine.js'))));

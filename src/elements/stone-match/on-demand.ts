// The loader's entry.
import { defineOnDemand } from '../../kit/define-on-demand.js';
import { definition } from './definition.js';

void defineOnDemand(definition);

// The loader's entry.
import { defineGame } from '../../kit/index.js';
import { definition } from './definition.js';

defineGame(definition);

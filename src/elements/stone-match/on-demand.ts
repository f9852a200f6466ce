// The loader's entry.
import { defineGame } from '../../kit/index.js';
import { definition } from './definition.js';
import { messages } from './messages.js';

defineGame({ ...definition, messages });

// The loader's entry.
import { defineGame, lazy } from '../../kit/index.js';
import { definitionWith } from './definition.js';
import { messages } from './messages.js';

defineGame({ ...definitionWith(lazy(() => import('./bot.js'))), messages });

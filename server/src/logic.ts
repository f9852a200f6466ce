export { OptionError, checkPace, createGame, verify } from '../../src/logic/index.js';
export type { GameName, GameRecord, Measure, Result } from '../../src/logic/index.js';
export { quote } from '../../src/logic/core/errors.js';
export { flag, integer, notation, readInteger, seconds, tidy } from '../../src/logic/core/option-types.js';
export { camelCase, readOptions, type Schema } from '../../src/logic/core/options.js';
export { isObject } from '../../src/logic/core/record.js';
export { MAX_SECONDS, TICKS_PER_SECOND } from '../../src/logic/core/rules.js';

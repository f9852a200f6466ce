// All that a widget may import. It is tools for being a widget, and none of it reaches inside a game's element.
export { leadOf, type Standing } from '../../logic/core/compare.js';
export { RecordError, quote } from '../../logic/core/errors.js';
export { camelCase, kebabCase, sameValue } from '../../logic/core/options.js';
export { fromBase64Url, packRecord, unpackRecord } from '../../logic/core/packing.js';
export { freshSeed } from '../../logic/core/random.js';
export { isObject, type GameRecord } from '../../logic/core/record.js';
export { TICKS_PER_SECOND, type Measure, type Outcome, type Result } from '../../logic/core/rules.js';
export { dailySeed, dayAt, dayBefore } from '../../session/calendar.js';
export {
  isSameOwner,
  type Deal,
  type DealCheck,
  type DealPreview,
  type Dealer,
  type Dealt,
  type Owner,
} from '../../session/dealer.js';
export type { CommonDetails } from '../../session/events.js';
export { KINDS } from '../../session/kinds.js';
export type { FinishedGame } from '../../session/last-game.js';
export type { Loose } from '../../session/options.js';
export { Store, unstored, withLatest, type Keeper, type Shape } from '../../session/store.js';
export { storedShape, type Stored } from '../../session/stored.js';
export { browserStorage } from '../browser-storage.js';
export { listenUntil, whileConnected, windowOf, type Listen } from '../controllers/connection.js';
export type { Locale } from '../controllers/locale.js';
export { define } from '../define.js';
export type { EventsOf } from '../events.js';
export { hasWidget } from '../find-game.js';
export { ref, type Ref } from '../ref.js';
export { button, icon, icons } from '../templates/button.js';
export { themeStyles } from '../templates/theme-styles.js';
export { clockText, measureText } from '../text/clock.js';
export { addDefaults } from '../text/languages.js';
export type { Catalog, TextValues } from '../text/messages.js';
export {
  hear,
  hearEndings,
  isPractice,
  isShowingEnd,
  isUnderWay,
  kindOf,
  memberOf,
  type LinkedGame,
} from './game-link.js';
export {
  announceLevelChange,
  answerLevelRequests,
  beforeDeals,
  beforeLevelChange,
  giveWayToLinks,
  requestLevel,
  type LevelRequest,
} from './level-requests.js';
export { ordinalEnding } from './ordinals.js';
export { fieldsOfLink, leaveLink, linkToPage, pageToShare, targetOf } from './page-links.js';
export { widgetStyles } from './widget-styles.js';
export { Widget } from './widget.js';

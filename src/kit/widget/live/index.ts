// What a room needs beyond a game's public contract. It comes with the room's script, so no game carries it.
import type { Host } from '../../../session/live/live-game.js';
import { FEATURES } from '../../features-key.js';
import type { LinkedGame } from '../game-link.js';

export type * from '../../../logic/core/rooms.js';
export { LiveGame, revisionIn } from '../../../session/live/live-game.js';
export type { KnownRun, Scene, Showing, Unconfirmed } from '../../../session/live/scene.js';
export { StrayPresses } from '../../controllers/stray-presses.js';

/** With whatever the page has just set in force. */
export const featuresOf = (game: LinkedGame): Host => Reflect.get(game, FEATURES);

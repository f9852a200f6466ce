import { sidesWith } from '../../logic/core/seats.js';
import type { Features } from '../../session/features.js';
import type { NewGames } from '../../session/new-games.js';
import type { Host } from '../controllers/connection.js';
import type { GameDefinition } from '../definition.js';
import type { FullView } from '../full-view.js';
import type { KitParts } from '../parts/all-built-in.js';

/** What every step of `compose` starts from. No controller or template is given this. */
export interface Core {
  readonly host: Host;
  readonly definition: GameDefinition;
  readonly parts: KitParts;
  readonly features: Features;
  readonly games: NewGames;
  /** It is made last, so call this only later. */
  view(): FullView;
}

/** Whether the visitor has a game to start over with. With a remote player, only the page can begin another. */
export const canRestart = ({ games, features: { session } }: Core): boolean =>
  games.canRestart() && !session.game.isLive && sidesWith(session.game.runner, 'remote').length === 0;

import type { CSSResult } from 'lit';
import type { Features } from '../../session/features.js';
import type { NewGames } from '../../session/new-games.js';
import type { Host } from '../controllers/connection.js';
import type { Definition } from '../definition.js';
import type { KitParts } from '../parts/all-built-in.js';
import type { View } from '../view.js';

/** What every step of `compose` starts from. No controller or template is given this. */
export interface Core {
  readonly host: Host;
  readonly definition: Definition;
  readonly parts: KitParts;
  readonly features: Features;
  readonly games: NewGames;
  /** What the view has asked for beyond the definition's own. */
  readonly styles: CSSResult[];
  /** It is made last, so call this only later. */
  view(): View;
}

/** Whether the visitor has a game to start over with, and the view offers that. */
export const canRestart = ({ games, view }: Core): boolean => games.canRestart() && view().canRestart?.() !== false;

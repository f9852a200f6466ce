import type { Game } from '../../session/game.js';
import type { Host } from './connection.js';

/** An end screen is staged once, and any key or press skips to how it ends. Returns whether that is still to come. */
export function stageEndings(host: Host, game: () => Game): () => boolean {
  const skipped = new WeakSet<Game>();
  const skip = (event: Event) => {
    if (game().shownStatus !== 'over' || (event as KeyboardEvent).repeat) return;
    skipped.add(game());
    host.requestUpdate();
  };
  for (const type of ['keydown', 'pointerdown', 'click']) host.addEventListener(type, skip, { capture: true });
  return () => !skipped.has(game());
}

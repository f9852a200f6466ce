import type { Game } from '../../session/game.js';
import type { Host } from './connection.js';

interface Needs {
  game(): Game;
  /** Whether a key or a tap that comes now is left over from the game. */
  isLeftOver(): boolean;
}

/** An end screen is staged once, and any key or press skips to how it ends. Returns whether that is still to come. */
export function stageEndings(host: Host, { game, isLeftOver }: Needs): () => boolean {
  const skipped = new WeakSet<Game>();
  const skip = (event: Event) => {
    if (game().shownStatus !== 'over' || (event as KeyboardEvent).repeat || isLeftOver()) return;
    skipped.add(game());
    host.requestUpdate();
  };
  for (const type of ['keydown', 'pointerdown', 'click']) host.addEventListener(type, skip, { capture: true });
  return () => !skipped.has(game());
}

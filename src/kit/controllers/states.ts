import type { Game } from '../../session/game.js';
import type { Kind } from '../../session/kinds.js';
import type { Host } from './connection.js';

const KIND_STATES: Partial<Record<Kind, string>> = { practice: 'practice', bot: 'autoplay', replay: 'replay' };

/** Only a game that the page hears of has an outcome, so no bot, replay or practice can show a host's reward. */
function statesOf({ shownStatus, ruleSet, kind, firesEvents, runner }: Game): (string | undefined)[] {
  const outcome = firesEvents && shownStatus === 'over' ? runner.world.ending?.outcome : undefined;
  return [shownStatus, ruleSet, KIND_STATES[kind], outcome];
}

/** Returns a function that brings `:state()` into step with a game's picture. */
export function stateReflector(host: Host, { states }: ElementInternals): (game: Game) => void {
  host.addController({ hostUpdated: () => states.delete('loading') });
  let shown: string[] = [];
  return (game) => {
    const wanted = statesOf(game).filter((state) => state !== undefined);
    for (const state of shown) if (!wanted.includes(state)) states.delete(state);
    for (const state of wanted) if (!shown.includes(state)) states.add(state);
    shown = wanted;
  };
}

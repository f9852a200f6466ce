import type { Game } from '../../session/game.js';
import type { Session } from '../../session/session.js';
import type { Host } from './connection.js';

/** The outcome is a visitor's alone, so no bot, replay or practice can show a host's reward. */
function statesOf({ shownStatus, ruleSet, player, runner, isPractice }: Readonly<Game>): (string | undefined)[] {
  const outcome = shownStatus === 'over' ? runner.world.ending?.outcome : undefined;
  return [
    shownStatus,
    ruleSet,
    { visitor: isPractice ? 'practice' : outcome, bot: 'autoplay', replay: 'replay' }[player],
  ];
}

/** Keeps `:state()` in step with the picture. */
export function reflectStates(host: Host, { states }: ElementInternals, session: Session): void {
  states.add('loading');
  host.addController({ hostUpdated: () => states.delete('loading') });
  session.onChange.subscribe(() => {
    const wanted = [...statesOf(session.game), states.has('loading') ? 'loading' : undefined];
    for (const state of states) if (!wanted.includes(state)) states.delete(state);
    for (const state of wanted) if (state) states.add(state);
  });
}

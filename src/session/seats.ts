import type { Attempt, Feature } from './feature.js';
import type { Driver, Game } from './game.js';
import type { Session } from './session.js';
import type { Environment, GameSpec } from './spec.js';

interface Needs {
  readonly session: Pick<Session, 'game' | 'busy' | 'admits' | 'act'>;
  readonly environment: Pick<Environment, 'isConnected' | 'prefersReducedMotion'>;
  readonly spec: Pick<GameSpec, 'guard' | 'opponent'>;
}

/** A game with more than one side: who may make which action, and the computer's moves for its side. */
export class Seats implements Feature {
  readonly #needs: Needs;
  /** The game in which the computer must wait. */
  #held?: Game;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The computer waits while the board shows something other than the game. */
  holdOpponent(isHeld: boolean): void {
    const { game } = this.#needs.session;
    this.#held = isHeld ? game : undefined;
    game.driver?.update?.();
  }

  admit(attempt: Attempt, { runner: { world } }: Game): undefined {
    if (attempt.type === 'act' && typeof attempt.action === 'string' && !world.ending)
      this.#needs.spec.guard?.(world, attempt.action, attempt.source);
  }

  drive(game: Game): Driver | undefined {
    const { session, environment, spec } = this.#needs;
    const { opponent } = spec;
    const { runner } = game;
    if (!opponent || !game.isVisitors) return undefined;
    this.#held = undefined;
    /** The search that is running, and how many actions had been played when it began. */
    let search: { readonly played?: number; stop(): void } | undefined;

    const stop = () => (search = void search?.stop());
    const move = (action: string) => {
      search = undefined;
      session.admits({ type: 'look' });
      // Another tab may have moved meanwhile, and this answers only the position that it saw.
      if (session.game === game) session.act(action, 'bot');
    };
    const update = () => {
      const played = runner.actions?.length;
      const mayMove = game.interactive && environment.isConnected() && this.#held !== game;
      if (!mayMove || search?.played !== played) stop();
      if (mayMove && !session.busy && opponent.isToMove(runner.world))
        search ??= { played, stop: opponent.think(runner, move, environment.prefersReducedMotion()) };
    };
    return { update, stop };
  }
}

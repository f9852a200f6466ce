import type { Change, Feature, OptionChange } from './feature.js';
import type { Game } from './game.js';
import type { Session } from './session.js';
import type { Setup } from './setup.js';
import type { Environment } from './spec.js';

interface Needs {
  readonly session: Pick<Session, 'game' | 'start' | 'drop'>;
  readonly environment: Pick<Environment, 'isVisible' | 'prefersReducedMotion'>;
  setup(): Setup;
}

/** Begins a game that nobody has to ask for: under `autostart`, or a toy. */
export class Autostart implements Feature {
  readonly #needs: Needs;
  /** A sample that waits to come into sight, since a deal may cost a try. */
  #unseen?: Game;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** For a game that the options have just put on the board. */
  startIfAsked(): void {
    const { session, environment, setup } = this.#needs;
    const { game } = session;
    const isToy = game.pace === 'toy' && !game.day && !environment.prefersReducedMotion();
    if (game.status !== 'ready' || !(setup().all.settings.autostart || isToy)) return;
    if (game.kind === 'sample' && !environment.isVisible()) this.#unseen = game;
    else session.start('host');
  }

  committed(change: Change, game: Game): void {
    if (change !== 'reveal' || game !== this.#unseen) return;
    this.#unseen = undefined;
    this.#needs.session.start('host');
  }

  /** A game that began by itself, and that the visitor has not moved in, gives way at no cost. */
  configure({ game, before, settings, conflicts }: OptionChange): boolean {
    if (!game) return false;
    const isUntouched =
      before?.autostart && game.kind === 'own' && game.isUnderWay && game.runner.actions?.length === 0;
    if (!isUntouched || !(conflicts || this.#needs.setup().dealer))
      return game.isIdle && before?.autostart !== settings.autostart;
    this.#needs.session.drop('withdraw');
    return true;
  }
}

import { TICKS_PER_SECOND } from '../logic/core/rules.js';
import { botMoves } from './bot-moves.js';
import type { Attempt, Feature, OptionChange, Request } from './feature.js';
import type { Driver, Game, Plan } from './game.js';
import type { Settings } from './options.js';
import type { Session } from './session.js';
import type { Environment } from './spec.js';

/** How long a finished game stays on the board. */
const REST_TICKS = 2 * TICKS_PER_SECOND;

interface Needs {
  readonly session: Pick<Session, 'make' | 'put' | 'next' | 'admits' | 'emit'>;
  readonly environment: Pick<Environment, 'display' | 'newSeed'>;
  settings(): Settings;
}

/** `autoplay`: the bot plays game after game, until the visitor takes over. */
export class Autoplay implements Feature {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  supply(plan: Plan, { isAutomatic }: Request): Plan | undefined {
    const { environment, settings } = this.#needs;
    const { autoplay, daily } = settings();
    if (!isAutomatic || !autoplay) return undefined;
    const { createBot, seats } = environment.display();
    if (!createBot && !seats?.computer) return undefined;
    // The bot must not give the day's game away.
    return { ...plan, kind: 'bot', status: 'playing', seed: daily ? environment.newSeed() : undefined };
  }

  admit(attempt: Attempt, game: Game): undefined {
    const { session } = this.#needs;
    const request = { prefersUnfinished: true };
    if (game.kind === 'bot' && attempt.type === 'start') session.next(request);
    if (game.kind !== 'bot' || attempt.type !== 'act' || attempt.source === 'bot') return;
    // Tried on a twin first, so that a refusal leaves the bot playing.
    const twin = session.make({ kind: 'own' }, request);
    session.admits(attempt, twin);
    twin.runner.act(attempt.action);
    session.put(() => session.make({ kind: 'own', seed: twin.runner.seed }, request));
  }

  drive({ kind, runner }: Game): Driver | undefined {
    if (kind !== 'bot') return undefined;
    const { session, environment } = this.#needs;
    let rested = 0;
    return {
      nextMoves: botMoves(() => environment.display().createBot?.()),
      afterTicks(count) {
        if (!runner.world.ending || count === 0) return;
        if (rested === 0) session.emit('autoplay-over', { ...runner.result });
        rested += count;
        if (rested >= REST_TICKS) session.next({ isAutomatic: true });
      },
    };
  }

  configure({ game, before, settings }: OptionChange): boolean {
    return before?.autoplay !== settings.autoplay && !!game && (game.isIdle || game.pace === 'toy');
  }
}

import { tidy } from '../logic/core/option-types.js';
import type { Rules } from '../logic/core/rules.js';
import { resignerIn, rulingIn, seatError, sidesWith } from '../logic/core/seats.js';
import type { Attempt, Change, Feature } from './feature.js';
import type { Driver, Game } from './game.js';
import type { Loose } from './options.js';
import type { Session } from './session.js';
import type { Environment } from './spec.js';

interface Needs {
  readonly session: Pick<Session, 'game' | 'busy' | 'admits' | 'act' | 'changed'>;
  readonly environment: Pick<Environment, 'isConnected' | 'display'>;
}

/**
 * The options under which a record goes on: it keeps the seats that the host set. Where that makes a side remote, the
 * record may be the other player's, in which the visitor is the remote one.
 */
export function reseated(rules: Rules, recorded: Loose, given: Loose): Loose {
  const isOnline = sidesWith({ rules, options: given }, 'remote').length > 0;
  const options = { ...recorded };
  for (const side of rules.sides ?? [])
    options[side] = given[side] ?? (isOnline && recorded[side] === 'remote' ? 'human' : recorded[side]);
  return options;
}

const turnIn = ({ runner: { rules, world } }: Game) => (world.ending ? null : rules.turn?.(world));

/** A game with sides: who may make which action, and the computer's moves for its seats. */
export class Seats implements Feature {
  readonly #needs: Needs;
  #turn?: string | null;
  #actions = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /**
   * The visitor acts for the people at this screen. So does the page, unless it has a remote side to act for.
   * A room sees to its own seats.
   */
  admit(attempt: Attempt, { runner, isLive }: Game): undefined {
    const { rules, options, world } = runner;
    if (isLive || !rules.turn || attempt.type !== 'act' || attempt.source === 'bot' || world.ending) return;
    if (typeof attempt.action !== 'string') return;
    const action = tidy(attempt.action);
    const [remote] = sidesWith(runner, 'remote');
    const own = remote && attempt.source === 'host' ? 'remote' : 'human';
    // A ruling that the page passes on from a remote player would let that player name the winner.
    const mover = rulingIn(runner, action) ? null : (resignerIn(runner, action) ?? rules.turn(world));
    // Only the page can know that a remote player has agreed.
    const side = rules.jointActions?.includes(action) ? remote : mover;
    if (side === undefined || options[side ?? ''] === own) return;
    const code = !side || attempt.source === 'player' ? 'not-your-turn' : remote ? 'not-remote' : 'computer-seat';
    throw seatError(
      attempt.action,
      side ? `it is for ${side}, whose seat is ${options[side]}` : 'nobody is to move',
      code,
    );
  }

  /** A turn may also pass as the clock runs, which nothing else would tell of. */
  committed(change: Change, game: Game): void {
    if (change === 'action') this.#actions++;
    const before = this.#turn;
    this.#turn = turnIn(game);
    if (change === 'ticks' && this.#turn !== before) this.#needs.session.changed();
  }

  /** Under `autoplay` the computer has every seat, unless the game has a bot of its own. */
  drive(game: Game): Driver | undefined {
    const { session, environment } = this.#needs;
    const { seats, createBot } = environment.display();
    const { runner, isVisitors } = game;
    const computer = seats?.computer;
    if (!computer || !(isVisitors || (game.kind === 'bot' && !createBot))) return undefined;
    /** The latest search, and the moment that it answers. It is not made again, even if its move was refused. */
    let search: { readonly moment: string; stop(): void } | undefined;

    const stop = () => (search = void search?.stop());
    const move = (action: string) => {
      session.admits({ type: 'look' });
      // Another tab may have moved meanwhile, and this answers only the position that it saw.
      if (session.game === game) session.act(action, 'bot');
    };
    const update = () => {
      const side = turnIn(game);
      const moment = `${side} ${this.#actions}`;
      const mayMove = (isVisitors ? game.interactive : game.status === 'playing') && environment.isConnected();
      if (!mayMove || search?.moment !== moment) stop();
      if (mayMove && side && !session.busy && (!isVisitors || runner.options[side] === 'computer'))
        search ??= { moment, stop: computer(runner, move) };
    };
    return { ...game.driver, update, stop };
  }
}

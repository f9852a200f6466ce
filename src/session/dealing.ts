import { ActionError } from '../logic/core/errors.js';
import { seedOption } from '../logic/core/option-types.js';
import { parseOption } from '../logic/core/options.js';
import { readRuleOptions } from '../logic/core/runner.js';
import { isSameOwner, type Deal, type DealPreview, type Dealer, type Dealt } from './dealer.js';
import type { Attempt, Change, Feature, OptionChange } from './feature.js';
import type { Game, Plan } from './game.js';
import type { Session } from './session.js';
import type { Setup } from './setup.js';
import type { Environment, GameSpec } from './spec.js';

/** A visitor who has waited longer than this for a dealer may have looked away, and so presses Play again. */
const PATIENCE_MS = 3000;

interface Needs {
  readonly session: Pick<Session, 'game' | 'make' | 'put' | 'changed'>;
  readonly environment: Pick<Environment, 'now' | 'isVisible'>;
  readonly rules: GameSpec['rules'];
  setup(): Setup;
}

/** One press of Play that a dealer is working on. */
interface Question {
  readonly dealer: Dealer;
  /** Presses Play again. */
  retry(): void;
}

/**
 * Has the dealer decide each game at a press of Play. A framework may set a new function at each render, so a press is
 * answered by the dealer that was asked.
 */
export class Dealing implements Feature {
  /** Why the last press got no game. */
  refusal = '';
  readonly #needs: Needs;
  #dealer: Dealer | null = null;
  #question?: Question;
  /** A press that was made of a dealer who has since been replaced. */
  #outdated?: Question;
  /** The time after which a game's deal is asked for again, if it has not been begun. */
  readonly #expiries = new WeakMap<Game, number>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get isWaiting(): boolean {
    return !!this.#question;
  }

  supply(plan: Plan): Plan | undefined {
    return this.#dealer && plan.kind === 'own' && !plan.runner ? { ...plan, kind: 'sample' } : undefined;
  }

  admit(attempt: Attempt, given: Game): false | undefined {
    const game = this.#matchDealer(given);
    if (game.kind === 'sample' && attempt.type === 'act')
      throw new ActionError('The dealer has not dealt this game: call start()', 'not-dealt');
    if (attempt.type !== 'start' || game.status !== 'ready') return undefined;
    const isExpired = this.#dealer && this.#needs.environment.now() > (this.#expiries.get(game) ?? Infinity);
    if (game.kind !== 'sample' && !isExpired) return undefined;
    if (this.#dealer && !this.#question) void this.#ask({ dealer: this.#dealer, retry: attempt.retry });
    return false;
  }

  committed(change: Change, game: Game): void {
    if (change === 'put') this.#forget();
    if (change !== 'options') return;
    const outdated = this.#outdated;
    this.#outdated = undefined;
    if (this.#matchDealer(game).status === 'ready') outdated?.retry();
  }

  /** A game belongs to the owner that it was dealt for, and passes to no other. */
  configure({ game, isNewOwner }: OptionChange): boolean {
    const { dealer } = this.#needs.setup();
    const asked = this.#question?.dealer;
    if (dealer !== this.#dealer) this.refusal = '';
    this.#dealer = dealer;
    if (asked && !dealer?.isStandIn && (asked.isStandIn || (dealer && !isSameOwner(dealer, asked)))) {
      this.#outdated = this.#question;
      this.#forget();
    }
    return isNewOwner && game?.kind === 'dealt';
  }

  #forget(): void {
    this.#question = undefined;
    this.refusal = '';
  }

  /** A game that has not been begun is a sample for as long as there is a dealer. Returns the game as it then is. */
  #matchDealer(game: Game): Game {
    const { session } = this.#needs;
    const { kind, status, runner, day } = game;
    const [from, to] = this.#dealer ? (['own', 'sample'] as const) : (['sample', 'own'] as const);
    if (status !== 'ready' || kind !== from || this.#question) return game;
    session.put(() => session.make({ kind: to, runner, day }));
    return session.game;
  }

  async #ask(question: Question): Promise<void> {
    const { session, environment, setup } = this.#needs;
    const { dealer, retry } = (this.#question = question);
    const askedAt = environment.now();
    const { checkDeal, all } = setup();
    this.refusal = '';
    let game: Game;
    try {
      // A deal that would be refused must cost no try.
      const preview = checkDeal && !dealer.isStandIn && (await dealer.preview?.(all.settings.seed).catch(() => null));
      if (this.#question !== question) return;
      if (preview) this.#check(preview);
      game = this.#gameOf((await dealer()) ?? {}, dealer);
    } catch (error) {
      if (this.#question !== question) return;
      this.#forget();
      if (this.#dealer) this.refusal = String((error as Error | undefined)?.message ?? error);
      else retry();
      return session.changed();
    }
    if (this.#question !== question) return;
    session.put(() => game);
    if (environment.isVisible() && environment.now() - askedAt < PATIENCE_MS) retry();
  }

  #check({ options, dealsSeed }: DealPreview): void {
    const { rules, setup } = this.#needs;
    setup().checkDeal?.(options && readRuleOptions(rules, options), dealsSeed);
  }

  /** Throws for a wrong deal. */
  #gameOf({ seed, options, ticket, day, expiresIn = Infinity }: Deal, { player, source }: Dealer): Game {
    const { session, environment, rules, setup } = this.#needs;
    this.#check({ options, dealsSeed: seed == null || seed === setup().all.settings.seed });
    const game = session.make({
      kind: 'dealt',
      seed: seed == null ? undefined : (parseOption('seed', seedOption, seed) as string),
      options: options ? readRuleOptions(rules, options) : undefined,
      deal: JSON.parse(JSON.stringify({ ticket, day, player, source })) as Dealt,
    });
    this.#expiries.set(game, environment.now() + 1000 * (expiresIn ?? Infinity));
    return game;
  }
}

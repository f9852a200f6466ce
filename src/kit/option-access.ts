import type { DealCheck } from '../session/dealing.js';
import type { Loose } from '../session/options.js';

/** What a widget asks of its game outside the public contract. */
export interface OptionAccess {
  /** Whether the host left this rule option for the visitor to pick, or would with these inputs. */
  canPick(name: string, inputs?: Loose): boolean;
  /** The rule options that a new game would have with these inputs too. A null takes one away. */
  rulesWith(inputs: Loose): Loose;
  /** Sets a link's seed, or with null takes it away. */
  borrowSeed(seed: string | null): void;
  /** Whether a game with another seed could be begun now, with a try for it and none given up. */
  hasTryToSpare(): boolean;
  /** The key that the game's tries are kept under; undefined where it has none. */
  keyOfTries(): string | undefined;
  /** From now on `check` may refuse what a dealer deals. */
  checkDeals(check: DealCheck | undefined): void;
}

/** Each script has its own copy of the kit. */
export const OPTION_ACCESS = Symbol.for('arcade-elements option-access');

import { ActionError } from '../../logic/core/errors.js';
import type { Attempt, Feature } from '../../session/feature.js';
import { Features, featuresFor, type OptionalFeatures } from '../../session/features.js';
import type { Game } from '../../session/game.js';
import type { Environment, GameSpec } from '../../session/spec.js';
import { arrivalOf, type Part } from './part.js';

type Parts = { readonly [Name in keyof OptionalFeatures]: Part<OptionalFeatures[Name]> };

/**
 * The loader's features. Options that call for one that is not here wait for it, however long that takes:
 * without it a try would not be counted, a game not dealt, or a saved one not found.
 */
export class LateFeatures extends Features {
  readonly #parts: Parts;
  readonly #onReady: () => void;
  /** Ends the wait, also where the page has taken those options back. */
  #stopWaiting?: () => void;
  readonly #asked = new Set<keyof Parts>();

  constructor(spec: GameSpec, environment: Environment, parts: Parts, onReady: () => void) {
    super(spec, environment, parts);
    this.#parts = parts;
    this.#onReady = onReady;
  }

  override applyOptions(): void {
    const { config, session } = this;
    if (!config.isPending) return;
    const missing = featuresFor(config.asked).filter((name) => !this.#parts[name].get());
    if (missing.length === 0) {
      this.#stopWaiting?.();
      this.waiting = undefined;
      return super.applyOptions();
    }
    this.waiting ??= new Promise<void>((resolve) => (this.#stopWaiting = resolve));
    for (const name of missing) this.#ask(name);
    if (!session.hasGame) session.put(() => session.make({ kind: 'sample' }));
  }

  protected override inOrder(): Feature[] {
    return [{ admit: (attempt, game) => this.#admit(attempt, game) }, ...super.inOrder()];
  }

  #ask(name: keyof Parts): void {
    if (this.#asked.has(name)) return;
    this.#asked.add(name);
    const part: Part<unknown> = this.#parts[name];
    part.load().catch(() => this.session.report('load-failed', `The part "${name}" did not load, and is tried again`));
    void arrivalOf(part).then(() => {
      this.applyOptions();
      this.#onReady();
    });
  }

  /** No game begins under options that are about to be replaced. */
  #admit(attempt: Attempt, { isIdle }: Game): false | undefined {
    if (!this.waiting || !isIdle) return undefined;
    if (attempt.type === 'act') throw new ActionError('The game is still loading', 'loading');
    if (attempt.type !== 'start') return undefined;
    void this.waiting.then(attempt.retry);
    return false;
  }
}

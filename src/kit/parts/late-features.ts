import { ActionError } from '../../logic/core/errors.js';
import type { Attempt, Feature } from '../../session/feature.js';
import { Features, featuresFor, type OptionalFeatures } from '../../session/features.js';
import type { Game } from '../../session/game.js';
import type { Environment, GameSpec } from '../../session/spec.js';
import type { Part } from './part.js';

type Parts = { readonly [Name in keyof OptionalFeatures]: Part<OptionalFeatures[Name]> };

/** The loader's features. Options that call for one that is not here wait for it, until it has come or has failed once. */
export class LateFeatures extends Features {
  readonly #parts: Parts;
  readonly #onArrival: () => void;
  readonly #reported = new Set<string>();

  constructor(spec: GameSpec, environment: Environment, parts: Parts, onArrival: () => void) {
    super(spec, environment, parts);
    this.#parts = parts;
    this.#onArrival = onArrival;
  }

  override applyOptions(): void {
    const { config, session } = this;
    const parts = this.#parts;
    const names = featuresFor(config.asked).filter((name) => !this[name]);
    const missing = names.filter((name) => !parts[name].get(this.#onArrival));
    const awaited = missing.filter((name) => !parts[name].hasFailed);
    if (awaited.length > 0) {
      this.waiting ??= this.#waitFor(awaited);
      if (!session.hasGame) session.put(() => session.make({ kind: 'sample' }));
    } else if (config.isPending) {
      this.apply();
      missing.forEach((name) => this.#report(name));
    } else if (missing.length < names.length) {
      // One that failed has come after all.
      this.apply();
      if (session.game.isIdle) this.nextByOptions({ prefersUnfinished: true });
    }
  }

  protected override inOrder(): Feature[] {
    return [{ admit: (attempt, game) => this.#admit(attempt, game) }, ...super.inOrder()];
  }

  async #waitFor(names: (keyof Parts)[]): Promise<void> {
    await Promise.allSettled(names.map((name) => this.#parts[name].load()));
    this.waiting = undefined;
  }

  #report(name: string): void {
    if (this.#reported.has(name)) return;
    this.#reported.add(name);
    this.session.report('load-failed', `The part "${name}" did not load, so the game goes without it`);
  }

  /** No game begins under options that are about to be replaced. */
  #admit(attempt: Attempt, { isIdle }: Game): false | undefined {
    if (!this.waiting || !isIdle) return undefined;
    if (attempt.type === 'act') throw new ActionError('The game is still loading', 'loading');
    if (attempt.type !== 'start') return undefined;
    void this.waiting.then(() => {
      this.applyOptions();
      attempt.retry();
    });
    return false;
  }
}

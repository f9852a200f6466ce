import type { Code } from '../errors.js';
import type { Measure, Result } from '../logic.js';

export interface Setup {
  readonly game: string;
  readonly options: Readonly<Record<string, unknown>>;
}

export interface Inspection {
  /** A tag, or a module's `file:` URL. */
  readonly source: string;
  readonly options: Setup['options'];
}

export type Inspected =
  (Setup & { readonly hasSides: boolean }) | { readonly field: 'game' | 'options'; readonly problem: string };

export interface Trial extends Inspection {
  readonly seed: string;
  /** As JSON, which crosses to a thread faster than its objects would. */
  readonly record: string;
  /** The ticket's age in seconds. */
  readonly age: number;
}

export type RankedResult = Result & { readonly measure: Measure };

export type Verdict = { readonly result: RankedResult } | { readonly code: Code; readonly message: string };

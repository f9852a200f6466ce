import { createGame, verify, type GameName, type GameRecord, type Result } from '../logic.js';

/** What a third-party game's module exports as `rules`. */
export interface GameRules {
  readonly name: string;
  readonly sides?: readonly string[];
  createGame(options: object): { readonly record: GameRecord | null };
  verify(record: unknown, expected: object): Result | null;
}

const builtIn = (name: string): GameRules => ({
  name,
  createGame: (options) => createGame(name as GameName, options),
  verify,
});

export async function loadRules(source: string): Promise<GameRules> {
  if (!source.startsWith('file:')) return builtIn(source);
  const { rules } = await import(source);
  if (typeof rules?.name !== 'string' || typeof rules.createGame !== 'function' || typeof rules.verify !== 'function')
    throw new Error('the module must export "rules", with a name, createGame and verify');
  return rules;
}

/** A game may bring its own copy of the error classes, so they are known by name. */
export const isError = (error: unknown, name: string): error is Error => (error as Error | null)?.name === name;

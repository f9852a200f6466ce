/** An option's value is wrong, or several options conflict. */
export class OptionError extends Error {
  override readonly name = 'OptionError';

  constructor(
    message: string,
    /** The options at fault, in camelCase. */
    readonly options: readonly string[],
  ) {
    super(message);
  }
}

/** An action is malformed or illegal. The game is as it was. */
export class ActionError extends Error {
  override readonly name = 'ActionError';

  constructor(
    message: string,
    /** Why, in kebab-case: `malformed`, `game-over`, or one of the game's own codes. */
    readonly code = 'malformed',
    /** The figures and names that a translated message needs. */
    readonly values: Readonly<Record<string, string | number>> = {},
  ) {
    super(message);
  }
}

/** Goes by the name, since an author's rules may come with a copy of the class. */
export const isActionError = (error: unknown): error is ActionError => (error as Error | null)?.name === 'ActionError';

/** A record is malformed, was not played under the expected options, or breaks the rules. */
export class RecordError extends Error {
  override readonly name = 'RecordError';

  constructor(
    /** Where the fault is, such as `record.actions[12]`. */
    readonly place: string,
    problem: string,
  ) {
    super(`${place}: ${problem}`);
  }
}

const QUOTE_LENGTH = 60;

/** Any value as it should appear in an error message: short, and safe to convert. */
export function quote(value: unknown): string {
  if (typeof value === 'string')
    return JSON.stringify(value.length > QUOTE_LENGTH ? `${value.slice(0, QUOTE_LENGTH)}…` : value);
  if (Array.isArray(value))
    return `[${value
      .slice(0, 4)
      .map((item) => (Array.isArray(item) ? '[…]' : quote(item)))
      .join(', ')}${value.length > 4 ? ', …' : ''}]`;
  return Object(value) === value ? 'an object' : String(value);
}

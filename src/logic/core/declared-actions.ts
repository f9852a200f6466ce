import { ActionError, quote } from './errors.js';
import { resignerIn } from './seats.js';
import type { Rules } from './rules.js';

/** The actions that fit a pattern, in which `#` stands for a whole number and `*` for a word. */
export type Spelled<Pattern extends string> = Pattern extends `${infer Before}#${infer After}`
  ? `${Spelled<Before>}${number}${Spelled<After>}`
  : Pattern extends `${infer Before}*${infer After}`
    ? `${Before}${string}${Spelled<After>}`
    : Pattern;

const WILDCARDS: Partial<Record<string, string>> = { '#': '(0|[1-9]\\d*)', '*': '\\S+' };

const sourceOf = (pattern: string) => pattern.replace(/[^\p{L}\d ]/gu, (sign) => WILDCARDS[sign] ?? `\\${sign}`);

/** Rules that refuse any action which fits none of the patterns. */
export function withActions(rules: Rules, patterns: readonly string[] | undefined): Rules {
  if (!patterns) return rules;
  const known = patterns.map((pattern) => new RegExp(`^${sourceOf(pattern)}$`));
  const actions = patterns.join(', ') || 'none';
  return {
    ...rules,
    act(world, action, context) {
      if (!known.some((pattern) => pattern.test(action)) && !resignerIn({ rules, options: context.options }, action))
        throw new ActionError(`${quote(action)} is no action. The actions are: ${actions}`, 'malformed', { actions });
      rules.act(world, action, context);
    },
  };
}

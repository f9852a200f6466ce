// Mistakes in what a view spreads into itself.
import { quote } from '../../logic/core/errors.js';
import { demandFields, demandOf, type Demand } from '../../logic/core/mistakes.js';
import type { Schema } from '../../logic/core/options.js';
import { isObject } from '../../logic/core/record.js';
import type { Grid } from '../templates/cells.js';

const KEY_CODE =
  /^(Key[A-Z]|(Digit|Numpad)\d|Arrow(Up|Left|Down|Right)|Space|Enter|Escape|Backspace|Delete|Home|End|Page(Up|Down)|Shift(Left|Right)|Comma|Period|Slash|Minus|Equal|Semicolon|Quote|Bracket(Left|Right))$/;
const CONTROL_FIELDS = ['keys', 'isHeld', 'press', 'label', 'buttons', 'pad', 'isFixed', 'isAlwaysOn'];

export function checkedGrid<Described extends Partial<Grid> | undefined>(
  caller: 'gridInput' | 'gridLabels',
  describe: () => Described,
): () => Described {
  const demand: Demand = demandOf(caller);
  const needs =
    caller === 'gridInput'
      ? (['columns', 'rows', 'label', 'activate'] as const)
      : (['columns', 'rows', 'label'] as const);
  demand(typeof describe === 'function', 'give it the stage, and a function that returns the grid');
  return () => {
    const grid = describe();
    if (grid || caller === 'gridInput') for (const name of needs) demand(grid?.[name], `the grid needs ${name}`);
    return grid;
  };
}

/** Keys that a function gives may depend on the game, so only those that are given outright are checked. */
export function checkedKeys<Given>(given: Given): Given {
  const demand: Demand = demandOf('keyInput');
  if (typeof given === 'function') return given;
  demand(isObject(given), 'give it the stage, and the keys of each action, such as { jump: ["Space"] }');
  for (const [command, row] of Object.entries(given)) {
    if (isObject(row)) demandFields(demandOf(`keyInput, "${command}"`), row, CONTROL_FIELDS);
    const isAction = !isObject(row) || !(row.isHeld || row.press);
    demand(
      !isAction || command === command.toLowerCase(),
      `the rules get actions in lower case, so "${command}" must be too`,
    );
    for (const code of [isObject(row) ? (row.keys ?? []) : row].flat())
      demand(KEY_CODE.test(String(code)), `${quote(code)} is no key's code, such as KeyA, ArrowUp or Space`);
  }
  return given;
}

export function checkedThink<Given extends unknown[], Action>(
  rules: { readonly sides?: readonly string[]; readonly options: Schema },
  think?: (...given: Given) => Generator<unknown, Action>,
): typeof think {
  const demand: Demand = demandOf('seatPlay');
  demand(rules?.sides, 'give it the stage, and rules that have sides');
  const open = rules.sides.filter((side) => rules.options[side].choices?.includes('computer'));
  const declared = open.map((side) => `${side}: choice(['human', 'remote'])`).join(', ');
  demand(think || open.length === 0, `give it a think for the computer, or declare the options ${declared}`);
  return (
    think &&
    function* (...given) {
      const steps = think(...given);
      demand(
        typeof steps?.next === 'function',
        'think must be a generator: write function* think(), and yield as it searches',
      );
      const action = yield* steps;
      demand(typeof action === 'string', `think must return an action as text, not ${quote(action)}`);
      return action;
    }
  );
}

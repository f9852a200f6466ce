import { listItems } from '../../logic/core/option-types.js';
import type { Options } from '../../logic/tetris-well/options.js';
import { ACTIONS, type Action } from '../../logic/tetris-well/types.js';

/** `KeyboardEvent.code` to action. */
export type Keymap = Record<string, Action>;

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowUp: '↑', ArrowDown: '↓', ArrowRight: '→' };

const CODES = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...[...'0123456789'].flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...Object.keys(ARROWS),
  ...listItems('Space Enter ShiftLeft ShiftRight Comma Period Slash Semicolon Quote BracketLeft BracketRight'),
];

const SPELLINGS = CODES.map((code) =>
  [code, ARROWS[code] ?? code, code.replace(/^(Key|Digit|Arrow)|(?<=Shift).+/, '')].map((spelling) =>
    spelling.toLowerCase(),
  ),
);

const codesNamed = (name: string) => CODES.filter((_, index) => SPELLINGS[index].includes(name));

/** Each action that tidied text names, with its keys; undefined where a name is unknown or a key has two actions. */
export function readBindings(text: string): [Action, string[]][] | undefined {
  const [stray, ...parts] = text.replaceAll(';', ' ').split(/(\w+) ?[:=]/);
  const bindings: [Action, string[]][] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const action = ACTIONS.find((name) => name === parts[index]);
    const keys = listItems(parts[index + 1]).map(codesNamed);
    const isTaken = (code: string) => bindings.some(([, codes]) => codes.includes(code));
    if (!action || keys.some((codes) => codes.length === 0 || codes.some(isTaken))) return undefined;
    bindings.push([action, keys.flat()]);
  }
  return stray ? undefined : bindings;
}

const CLASSIC_KEYS = readBindings('left=left a right=right d down=down s cw=up w space drop=enter');
const MODERN_KEYS = readBindings('left=left right=right down=down cw=up x ccw=z flip=a drop=space hold=c shift');

/** The rule set's keys, with those of each action that the host names replaced. The host names keys by their place. */
export function keymapOf(rules: Options['rules'], rebound: string, keyAt: (code: string) => string): Keymap {
  const chosen = readBindings(rebound)?.map(([action, codes]) => [action, codes.map(keyAt)] as const) ?? [];
  const usual = rules === 'classic' ? CLASSIC_KEYS : MODERN_KEYS;
  const kept = usual?.filter(([action]) => !chosen.some(([named]) => named === action)) ?? [];
  return Object.fromEntries([...kept, ...chosen].flatMap(([action, codes]) => codes.map((code) => [code, action])));
}

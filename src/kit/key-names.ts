export const ARROW_KEYS = ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'];

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

const SHIFTS: Record<string, string> = { ShiftLeft: 'ShiftRight', ShiftRight: 'ShiftLeft' };

/** The other Shift for either one. Any other key is its own twin. */
export const twinOf = (code: string): string => SHIFTS[code] ?? code;

/** A key as its cap shows it. */
export const keyName = (code: string): string =>
  ARROWS[code] ?? code.replace(/^Key|^Digit|(?<=Shift).+|(?<=Esc)ape/, '');

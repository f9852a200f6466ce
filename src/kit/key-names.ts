export const ARROW_KEYS = ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'];

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

/** A key as its cap shows it. */
export const keyName = (code: string): string =>
  ARROWS[code] ?? code.replace(/^Key|^Digit|(?<=Shift).+|(?<=Esc)ape/, '');

// The widths at which tags are measured and rooms are compared.

/** A page's column on a phone. Here a board's height follows its width. */
export const PHONES = [320, 344, 360];
/** Wider than any tag grows. */
export const WIDE = 1200;

export const COLUMNS = [...PHONES, WIDE];

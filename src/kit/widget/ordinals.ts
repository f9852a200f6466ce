const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** For a message's `{th}`, which makes "2nd" of 2 in English. Other languages word a place without it. */
export const ordinalEnding = (place: number): string =>
  ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th';

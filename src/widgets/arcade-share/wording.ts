// Some games have no figure to compare, and a race that was not finished has no time. Those get sentences of their own.
import { leadOf, measureText, type Locale, type Result, type Standing } from '../../kit/widget/index.js';

/** The line that is shared with a link. */
export function boastText(game: string, { measure, outcome }: Standing, locale: Locale): string {
  if (measure) return locale.text('boast', { game, result: measureText(measure, locale) });
  return locale.text(outcome === 'win' ? 'boast-win' : 'boast-played', { game });
}

/** How the link's sender did. */
export function challengeText(sender: string, { measure, outcome }: Standing, locale: Locale): string {
  const { text } = locale;
  // The isolates keep a name in another script from reordering the line.
  const name = sender ? `\u2068${sender}\u2069` : text('friend');
  return measure
    ? text('challenge', { name, result: measureText(measure, locale) })
    : text(`outcome-${outcome}`, { name });
}

/** How the visitor's game compares. */
export function verdictText(own: Result, theirs: Standing, locale: Locale): string {
  const { text } = locale;
  const lead = leadOf(own, theirs);
  if (lead === 0) return text('tied');
  if (own.measure) return text(lead > 0 ? 'won' : 'lost', { result: measureText(own.measure, locale) });
  if (!theirs.measure) return text(lead > 0 ? 'won-outright' : 'lost-outright');
  return text(theirs.measure.name === 'seconds' ? 'no-time' : 'no-result', {
    result: measureText(theirs.measure, locale),
  });
}

// The keys that make a board a campaign.
import { flag, integer, isObject, notation, quote, readInteger } from '../logic.js';
import { readDate } from './dates.js';
import {
  NAME_RULE,
  field,
  inCamelCase,
  isName,
  list,
  readFields,
  readRuleOptions,
  refuse,
  table,
  webAddress,
  words,
} from './fields.js';

const MOST_PLACES = 1000;
const MOST_ITEMS = 200;

/** What a prize is given for. */
export type Goal = { readonly kind: 'win' | 'all-levels' } | { readonly kind: 'score' | 'top'; readonly count: number };

function readGoal(text: string): Goal | undefined {
  if (/^all[ _-]?levels$/.test(text)) return { kind: 'all-levels' };
  if (text === 'win') return { kind: text };
  const [, kind, number = ''] = text.match(/^(score|top)[ :-]*(.+)/) ?? [];
  const count = readInteger(number);
  if (kind === 'score' && count >= 0) return { kind, count };
  return kind === 'top' && count >= 1 && count <= MOST_PLACES ? { kind, count } : undefined;
}

/** It is read once its zone is known. */
const date = () => field<unknown>('a date', null, (input) => input);
const limit = () => ({ ...integer(0, 100_000_000, 0), default: null as number | null });

export const CAMPAIGN = {
  opens: date(),
  closes: date(),
  levels: list(),
  entry: table('an object'),
  prizes: list(),
  list: flag(true),
  webhook: webAddress(),
  keep: integer(0, 36_500, 90, 'days'),
  claimsPerNetwork: integer(0, 1_000_000, 200),
  messages: table("an object of the game's texts"),
};

const LEVEL = {
  id: words(64),
  label: words(200),
  text: words(2000),
  options: table("an object of the game's options"),
};

const entryFields = (isSigned: boolean) => ({
  // With neither an account nor an address, anybody could claim again from a new browser.
  email: flag(!isSigned),
  consent: words(2000),
  optIn: words(2000),
  terms: webAddress(),
  privacy: webAddress(),
});

const PRIZE = {
  id: words(64),
  label: words(200),
  for: notation<Goal>(`win, all-levels, "score 5000" or "top 10" (up to ${MOST_PLACES})`, null, readGoal),
  stock: limit(),
  perDay: limit(),
  expires: date(),
};

type Given = ReturnType<typeof readFields<typeof CAMPAIGN>>;
export type Prize = ReturnType<typeof readPrize>;
export type LevelConfig = ReturnType<typeof readLevel>;

/** Progress and codes are stored under ids, so each item needs one of its own. */
function readItems<Item extends { id: string }>(
  place: string,
  items: unknown[],
  read: (place: string, given: unknown) => Item,
): Item[] {
  if (items.length > MOST_ITEMS) refuse(place, `may hold up to ${MOST_ITEMS}`);
  const ids = new Set<string>();
  return items.map((given, index) => {
    const at = `${place}[${index}]`;
    const item = read(at, given);
    if (!isName(item.id)) refuse(at, item.id ? `id ${NAME_RULE}` : 'id is missing');
    if (ids.has(item.id)) refuse(at, `the id ${quote(item.id)} is given twice`);
    ids.add(item.id);
    return item;
  });
}

function readLevel(place: string, given: unknown) {
  const { id, label, text, options, ...rules } = inCamelCase(place, given);
  const level = readFields(place, LEVEL, { id, label, text, options });
  return { ...level, place, options: { ...readRuleOptions(place, level.options), ...readRuleOptions(place, rules) } };
}

function readPrize(place: string, given: unknown, zone: string) {
  const { for: goal, label, expires, ...prize } = readFields(place, PRIZE, given);
  if (!goal) refuse(place, `for is missing. It must be ${PRIZE.for.allowed}`);
  if (!label) refuse(place, 'label is missing');
  return { ...prize, label, goal, expires: readDate(`${place}.expires`, expires, zone, 'end') };
}

function checkMessages(place: string, messages: Given['messages']): void {
  const isText = (text: unknown) => typeof text === 'string';
  for (const [key, message] of Object.entries(messages))
    if (!isText(message) && !(isObject(message) && Object.values(message).every(isText)))
      refuse(`${place}.${key}`, `must be text, not ${quote(message)}`);
}

export function readCampaign(place: string, given: Given, zone: string, isSigned: boolean) {
  const opens = readDate(`${place}.opens`, given.opens, zone, 'start');
  const closes = readDate(`${place}.closes`, given.closes, zone, 'end');
  if ((closes ?? Infinity) <= (opens ?? 0)) refuse(`${place}.closes`, 'must be later than opens');
  const levels = readItems(`${place}.levels`, given.levels, readLevel);
  const prizes = readItems(`${place}.prizes`, given.prizes, (at, item) => {
    const prize = readPrize(at, item, zone);
    const { kind } = prize.goal;
    if (kind === 'all-levels' && !levels.length) refuse(`${at}.for`, 'all-levels needs the board to have levels');
    if (kind === 'top' && closes === null) refuse(`${at}.for`, 'top is decided at closing, so the board needs closes');
    if (kind === 'top' && !given.keep)
      refuse(`${place}.keep`, 'must be at least 1, since top is decided after closing');
    if ((prize.expires ?? Infinity) <= ((kind === 'top' ? closes : opens) ?? 0))
      refuse(`${at}.expires`, `must be later than ${kind === 'top' ? 'closes' : 'opens'}`);
    return prize;
  });
  checkMessages(`${place}.messages`, given.messages);
  return { opens, closes, levels, prizes, entry: readFields(`${place}.entry`, entryFields(isSigned), given.entry) };
}

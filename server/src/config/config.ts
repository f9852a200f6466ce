import { canonicalZone, dayIn } from '../days.js';
import { flag, integer, quote, seconds } from '../logic.js';
import { CAMPAIGN, readCampaign } from './campaign.js';
import {
  GAME,
  NAME_RULE,
  field,
  inCamelCase,
  isName,
  list,
  readFields,
  readRuleOptions,
  refuse,
  sourceOf,
  table,
} from './fields.js';
import { parseJson } from './json.js';
import { readTable } from './tables.js';

export const HOUR = 60 * 60;
const WEEK = 7 * 24 * HOUR;

const ZONE = 'a time zone such as "UTC" or "Europe/Madrid"';

function readZone(input: unknown): string | undefined {
  try {
    const zone = String(input).trim().replaceAll(' ', '_');
    dayIn(zone, 0);
    return zone;
  } catch {
    return undefined;
  }
}

const SERVER = {
  origins: list(),
  boards: table('an object with a board under each name'),
  tables: table('an object with a table under each name'),
  rooms: integer(1, 1_000_000, 10_000),
  rateLimit: integer(0, 1_000_000, 600),
  proxies: integer(0, 10, 0),
};

const BOARD = {
  ...GAME,
  daily: field<string | boolean>(ZONE, false, (input) => flag().parse(input) ?? readZone(input)),
  zone: field(ZONE, '', readZone),
  tries: integer(0, 1_000_000, 0),
  prizesPerDay: integer(0, 1_000_000, 1),
  signed: flag(),
  ...CAMPAIGN,
  // A win that could not be sent must still count when its player comes back, which may be days later.
  allowance: seconds(0, WEEK, (_, given) => (given.levels || given.prizes ? WEEK : HOUR)),
};

export type Config = ReturnType<typeof parseConfig>;
export type BoardConfig = ReturnType<typeof readBoard>;

function readOrigin(place: string, input: unknown): string {
  if (input === '*') return input;
  const url = typeof input === 'string' ? URL.parse(input) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.host.includes('*'))
    refuse(place, `must be an origin such as "https://example.org", or "*", not ${quote(input)}`);
  if (url.href !== `${url.origin}/`) refuse(place, `must be an origin with no path: "${url.origin}"`);
  return url.origin;
}

function readBoard(file: string, name: string, given: unknown) {
  const place = `${file}: boards.${name}`;
  if (!isName(name)) refuse(place, `a board's name ${NAME_RULE}`);
  const { game, options, daily, ...fields } = readFields(place, BOARD, given);
  if (!game) refuse(place, 'game is missing');
  const zone = typeof daily === 'string' ? daily : fields.zone || 'UTC';
  if (fields.zone && canonicalZone(fields.zone) !== canonicalZone(zone))
    refuse(place, 'daily and zone name different zones. Give zone, and "daily": true');
  return {
    ...fields,
    ...readCampaign(place, fields, zone, fields.signed),
    name,
    place,
    zone,
    daily: daily ? zone : null,
    /** Only a campaign keeps each player's progress, and counts for its owner's chart. */
    isCampaign: Object.keys(inCamelCase(place, given)).some((key) => key in CAMPAIGN),
    source: sourceOf(file, game),
    options: readRuleOptions(`${place}.options`, options),
  };
}

/** Throws a `SetupError` that names the place of the first mistake in the file's text. */
export function parseConfig(file: string, text: string) {
  const { origins, boards, tables, ...limits } = readFields(file, SERVER, parseJson(file, text));
  if (Object.keys({ ...boards, ...tables }).length === 0)
    refuse(file, 'boards must hold at least one board, or tables a table');
  return {
    ...limits,
    origins: origins.map((origin, index) => readOrigin(`${file}: origins[${index}]`, origin)),
    boards: Object.entries(boards).map(([name, board]) => readBoard(file, name, board)),
    tables: Object.entries(tables).map(([name, each]) => readTable(file, name, each)),
  };
}

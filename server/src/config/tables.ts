import { notation, seconds } from '../logic.js';
import { GAME, NAME_RULE, isName, readFields, readRuleOptions, refuse, sourceOf } from './fields.js';

const LONGEST_CLOCK = 3 * 60 * 60;

/** The time needs its unit, since chess players would read `5+3` as minutes and others as seconds. */
function readClock(text: string) {
  if (/^(none|false|0)$/.test(text)) return null;
  const [first, second = '0', ...rest] = text
    .replace(/min(ute)?s?/g, 'min')
    .replace(/sec(ond)?s?/g, 's')
    .split('+');
  const [time, increment] = [seconds(1, LONGEST_CLOCK, 0).parse(first), seconds(0, 600, 0).parse(second)];
  return time && increment !== undefined && /[ms:]/.test(first) && !rest.length ? { time, increment } : undefined;
}

const TABLE = {
  ...GAME,
  clock: notation('a time of up to 180min with its unit, and perhaps an increment, as in "5min+3s"', null, readClock),
  wait: seconds(5, 60 * 60, 60),
};

export type TableConfig = ReturnType<typeof readTable>;

export function readTable(file: string, name: string, given: unknown) {
  const place = `${file}: tables.${name}`;
  if (!isName(name)) refuse(place, `a table's name ${NAME_RULE}`);
  const { game, options, clock, wait } = readFields(place, TABLE, given);
  if (!game) refuse(place, 'game is missing');
  return {
    name,
    place,
    clock,
    wait,
    source: sourceOf(file, game),
    options: readRuleOptions(`${place}.options`, options),
  };
}

import { RecordError } from './core/errors.js';
import { isInputAction } from './core/inputs.js';
import { tidy } from './core/option-types.js';
import { readRecord } from './core/read-record.js';
import { isObject, type GameRecord } from './core/record.js';
import { recordedOptions } from './core/replay.js';
import { TICKS_PER_SECOND } from './core/rules.js';
import { games } from './games.js';

type Actions = GameRecord['actions'];

/** Hands make at most `burst` of something at once, and `perSecond` more for each second that they go on. */
interface Limit {
  readonly noun: string;
  readonly perSecond: number;
  readonly burst: number;
  /** The indexes of the actions that count. */
  readonly pick: (actions: Actions) => number[];
}

/** The rules take `DROP ` for `drop`, so this must too. */
const spelt = (action: string) => (/^[a-z]+$/.test(action) ? action : tidy(action));

const where = (actions: Actions, isWanted: (action: string, index: number) => boolean) =>
  [...actions.keys()].filter((index) => isWanted(actions[index][1], index));

const every = (actions: Actions) => [...actions.keys()];
const changes = (actions: Actions) => where(actions, (action, index) => action !== actions[index - 1]?.[1]);
const inputs = (actions: Actions) => where(actions, isInputAction);
const otherChanges = (actions: Actions) => changes(actions).filter((index) => !isInputAction(actions[index][1]));
const drops = (actions: Actions) => where(actions, (action) => spelt(action) === 'drop');

/** A held key slides a piece any distance in one tick, and goes on with the next piece, so only a change of side counts. */
function presses(actions: Actions): number[] {
  let side = '';
  return where(actions, (text) => {
    const action = spelt(text);
    if (action === 'down' || action === side) return false;
    if (action === 'left' || action === 'right') side = action;
    return true;
  });
}

const LIMITS: Readonly<Record<string, readonly Limit[]>> = {
  'tetris-well': [
    { noun: 'drops', perSecond: 10, burst: 10, pick: drops },
    { noun: 'key presses', perSecond: 40, burst: 40, pick: presses },
  ],
  'stone-match': [{ noun: 'swaps', perSecond: 5, burst: 5, pick: every }],
  'bounce-box': [{ noun: 'kicks', perSecond: 30, burst: 30, pick: every }],
};

/** Of any other game, one with a clock may follow a pointer and a stick in every frame, and any may repeat a held key. */
const WITH_CLOCK: readonly Limit[] = [
  { noun: 'actions', perSecond: TICKS_PER_SECOND, burst: 30, pick: otherChanges },
  { noun: 'inputs', perSecond: TICKS_PER_SECOND, burst: 30, pick: inputs },
];
const WITHOUT_CLOCK: readonly Limit[] = [{ noun: 'actions', perSecond: 15, burst: 15, pick: changes }];

function refuse(place: string, count: number, { noun }: Limit, seconds: number): never {
  throw new RecordError(place, `${count} ${noun} in ${Number(seconds.toFixed(2))} s is faster than hands can play`);
}

function checkTicks({ actions, ticks }: GameRecord, limit: Limit): void {
  const picked = limit.pick(actions);
  const secondsAt = (nth: number) => actions[picked[nth]][0] / TICKS_PER_SECOND;
  const lead = (nth: number) => nth - limit.perSecond * secondsAt(nth);
  // Of all the stretches that end at an action, the fastest begins where the player was furthest behind the limit.
  for (let first = 0, last = 0; last < picked.length; last++) {
    if (lead(last) < lead(first)) first = last;
    if (lead(last) - lead(first) + 1 > limit.burst + 1e-6)
      refuse(`record.actions[${picked[last]}]`, last - first + 1, limit, secondsAt(last) - secondsAt(first));
  }
  // A game short enough to be one burst still takes time.
  const seconds = ticks / TICKS_PER_SECOND;
  if (picked.length > 2 * limit.perSecond * seconds) refuse('record.ticks', picked.length, limit, seconds);
}

/**
 * Throws `RecordError` if a record was played faster than hands can. It does not replay the game; `verify` does.
 *
 * A game with no clock records no time, so it is judged by `seconds`: the real time since its seed was dealt.
 */
export function checkPace(record: unknown, seconds = Infinity): void {
  const name = isObject(record) && typeof record.game === 'string' ? record.game : "a game's name";
  const rules = games.find((game) => game.name === name);
  const checked = readRecord(record, [rules ?? { name, revision: Number.MAX_SAFE_INTEGER }]);
  const hasClock = rules ? rules.hasClock?.(recordedOptions(rules, checked)) : checked.ticks > 0;
  for (const limit of Object.hasOwn(LIMITS, name) ? LIMITS[name] : hasClock ? WITH_CLOCK : WITHOUT_CLOCK) {
    if (hasClock) checkTicks(checked, limit);
    else {
      const count = limit.pick(checked.actions).length;
      if (count > limit.burst + limit.perSecond * seconds) refuse('record.actions', count, limit, seconds);
    }
  }
}

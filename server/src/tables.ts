import { refuse } from './config/fields.js';
import type { TableConfig } from './config/tables.js';
import { Runner, allRuleOptions, games, type Rules, type TableSetup } from './logic.js';
import { inspectGame } from './verifier/inspect-game.js';
import type { Verifier } from './verifier/verifier.js';

const MOST_RACERS = 8;

export interface Table {
  readonly name: string;
  readonly rules: Rules;
  readonly setup: TableSetup;
}

const loadRules = async (source: string): Promise<Rules> =>
  source.startsWith('file:') ? (await import(source)).rules : (games.find(({ name }) => name === source) as Rules);

/** Starts the table's game once, and tells from its rules what kind of room it makes. */
export async function prepareTable(config: TableConfig, verifier: Verifier): Promise<Table> {
  const { name, place, source, clock, wait } = config;
  const inspected = await inspectGame(verifier, config, `${place}.options`);
  const rules = await loadRules(source);
  if (!rules.create) refuse(`${place}.game`, 'its "rules" must come from defineRules');

  const isBattle = source === 'tetris-well' && inspected.options.rules === 'versus';
  const seats = rules.sides ?? (isBattle ? ['opponent'] : []);
  for (const seat of seats) {
    if (seat in config.options)
      refuse(`${place}.options`, `${seat} must be left out, since the room seats the players`);
    if (rules.options[seat].parse('remote') !== 'remote')
      refuse(`${place}.game`, `its rules do not let ${seat} be "remote", so nobody can play that side from afar`);
  }
  const remote = Object.fromEntries(seats.map((seat) => [seat, 'remote']));
  const options = allRuleOptions(rules, { ...config.options, ...remote });
  const { ranking, hasClock, world } = new Runner(rules, options, '');
  const kind = rules.sides ? 'turns' : isBattle ? 'battle' : 'race';
  if (kind === 'race' && !ranking) refuse(`${place}.game`, 'it has no sides, and nothing to rank a race by');
  if (kind !== 'turns' && clock) refuse(`${place}.clock`, `is only for a game of turns, and this is a ${kind}`);
  if (kind === 'turns' && world.ending) refuse(`${place}.options`, 'the game is over before its first move');

  const fewest = rules.sides?.length ?? 2;
  const most = kind === 'race' ? MOST_RACERS : fewest;
  const { name: game, revision } = rules;
  return { name, rules, setup: { kind, game, revision, options, fewest, most, isTimed: hasClock, clock, wait } };
}

import { defineRules } from '../core/define-rules.js';
import { ActionError, OptionError, quote } from '../core/errors.js';
import { BY_SCORE, type Emit } from '../core/rules.js';
import { BETS } from './bets.js';
import { advanceLesson, betsByRoll, checkForMiss, missingBets } from './lesson.js';
import { schema } from './options.js';
import { decide, settle } from './settle.js';
import type { Dice, DiceCrapsState, DiceCrapsStats, DiceCrapsTypes, DiceCrapsWorld, RoundReason } from './types.js';
import { place, readAmount, readBet, takeDown } from './wagers.js';

const HISTORY_LENGTH = 50;

function stats({ rolls, wins, losses, peak, score, options }: DiceCrapsWorld): DiceCrapsStats {
  return { rolls, rounds: wins + losses, wins, losses, peak, net: score - options.bankroll };
}

function state(world: DiceCrapsWorld): DiceCrapsState {
  const { rules, bankroll, point, bets, maxBet, stake, settled, history } = world;
  const dice = history.at(-1)?.dice ?? null;
  const due = world.options.lesson ? missingBets(world) : undefined;
  return JSON.parse(
    JSON.stringify({ rules, bankroll, point, dice, bets, maxBet, stake, settled, history, due, ...stats(world) }),
  ) as DiceCrapsState;
}

function throwDice({ options, random, rolls }: DiceCrapsWorld): Dice {
  // Each scripted roll takes four characters, as in "3-4 ".
  const die = (offset: number) => Number(options.rolls[rolls * 4 + offset] ?? random.below(6) + 1);
  return [die(0), die(2)];
}

function leave(world: DiceCrapsWorld, reason: 'rounds' | 'cash-out'): void {
  const { net } = stats(world);
  world.ending = { outcome: world.options.lesson || net < 0 ? 'lose' : net > 0 ? 'win' : 'draw', reason };
}

function roll(world: DiceCrapsWorld, emit: Emit<DiceCrapsTypes>): void {
  const { point, options } = world;
  if (world.rules === 'classic') {
    if (!world.bets.pass) {
      place(world, BETS.pass, Math.min(world.stake, world.bankroll));
      emit?.({ type: 'chips', state: state(world) });
    }
    world.stake = world.bets.pass;
  }

  const dice = throwDice(world);
  const total = dice[0] + dice[1];
  const decided = decide(BETS.pass, dice, point);
  const won = decided !== undefined && decided[0] > 0;
  let reason: RoundReason | null = null;
  settle(world, dice);
  if (decided) {
    reason = point ? (won ? 'point-made' : 'seven-out') : won ? 'natural' : 'craps';
    world[won ? 'wins' : 'losses']++;
  }
  world.point = decided ? null : (point ?? total);
  world.rolls++;

  const { score, bankroll } = world;
  world.peak = Math.max(world.peak, score);
  if (world.history.push({ dice, reason, score }) > HISTORY_LENGTH) world.history.shift();
  if (options.lesson && advanceLesson(world, total)) world.ending = { outcome: 'win', reason: 'lesson' };
  else if (score === 0) world.ending = { outcome: 'lose', reason: 'broke' };
  else if (options.target && score >= options.target) world.ending = { outcome: 'win', reason: 'target' };
  else if (decided && world.wins + world.losses === options.rounds) leave(world, 'rounds');

  emit?.({ type: 'dice-roll', dice: [...dice], total, point: world.point });
  emit?.({ type: 'payout', state: state(world) });
  if (reason) emit?.({ type: 'round-end', outcome: won ? 'win' : 'lose', reason, bankroll });
}

/** Plays any action but `roll`, and returns its full spelling. */
function moveChips(world: DiceCrapsWorld, action: string): string {
  if (/^cash[ -]?out$/.test(action)) {
    takeDown(world, Object.keys(world.bets));
    leave(world, 'cash-out');
    return 'cash-out';
  }
  const [, verb, name, rest] = /^(bet|take)[ ,]+([^ ,]+)[ ,]*(.*)$/.exec(action) ?? [];
  if (!verb || (verb === 'take' && rest)) {
    throw new ActionError(`An action must be roll, bet <name> <amount>, take <name> or cash-out, not ${quote(action)}`);
  }
  const bet = readBet(world, name);
  if (verb === 'take') {
    takeDown(world, [bet.name]);
    return `take ${bet.name}`;
  }
  const amount = readAmount(rest);
  place(world, bet, amount);
  return `bet ${bet.name} ${amount}`;
}

export const rules = defineRules<DiceCrapsTypes>({
  name: 'dice-craps',
  revision: 1,
  options: schema,
  events: ['dice-roll', 'round-end'],
  state,
  stats,
  ranking: ({ lesson }) => (lesson ? null : BY_SCORE),

  check({ rules, bankroll, stake, maxBet, rounds, target, lesson }) {
    if (stake > maxBet)
      throw new OptionError(`stake must be at most maxBet (${maxBet}), not ${stake}`, ['stake', 'maxBet']);
    if (target && target <= bankroll)
      throw new OptionError(`target must be above bankroll (${bankroll}), not ${target}`, ['target', 'bankroll']);
    if (lesson && rules !== 'casino') throw new OptionError('lesson needs the casino rules', ['lesson', 'rules']);
    if (lesson && (rounds || target)) {
      const limit = rounds ? 'rounds' : 'target';
      throw new OptionError(`${limit} must be 0 in a lesson, which ends when its bets are decided`, ['lesson', limit]);
    }
  },

  create({ options, random }) {
    const { rules, bankroll, stake, maxBet } = options;
    const tally = { rolls: 0, wins: 0, losses: 0, peak: bankroll, score: bankroll };
    return {
      options,
      random,
      rules,
      bankroll,
      stake,
      maxBet,
      point: null,
      bets: {},
      settled: [],
      history: [],
      lessonBets: betsByRoll(options.lesson)[0],
      ending: null,
      ...tally,
    };
  },

  act(world, action, { tell: emit, recordAs }) {
    if (action === 'roll') {
      checkForMiss(world, true);
      if (!world.ending) roll(world, emit);
      return;
    }
    recordAs(moveChips(world, action));
    if (!world.ending) checkForMiss(world, false);
    emit?.({ type: 'chips', state: state(world) });
  },
});

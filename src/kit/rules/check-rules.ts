import type { PlayableRules } from '../../logic/core/define-rules.js';
import { isActionError, quote } from '../../logic/core/errors.js';
import type { Game, GameOptions } from '../../logic/core/game.js';
import { Random } from '../../logic/core/random.js';
import type { GameTypes } from '../../logic/core/rules.js';

const GAMES = 20;
const MOST_STEPS = 300;
const LONGEST_WAIT = 20;
const HINT =
  'Rules may use only their world, the action and their context: no Math.random, no Date, no outside variable.';

function snapshot({ state, result }: Game): string {
  return JSON.stringify([state, result], (field, value: unknown) => {
    if (value instanceof Set || value instanceof Map)
      throw new Error(`The world must be plain JSON, but "${field}" is a ${value.constructor.name}.`);
    return value;
  });
}

/** Returns whether the action was played. */
function attempt(game: Game, action: string): boolean {
  try {
    game.act(action);
    return true;
  } catch (error) {
    if (isActionError(error)) return false;
    throw error;
  }
}

/**
 * Plays the rules with actions picked at random from those given, and then replays each game.
 * Throws an error that names the seed and the step if a replay differs, or if a refused action changed the world.
 */
export function checkRules<G extends GameTypes>(
  rules: PlayableRules<G>,
  actions: readonly string[] | ((state: G['state']) => readonly string[]),
  options: GameOptions<G> = {},
): void {
  if (typeof actions !== 'function' && !actions?.length)
    throw new TypeError('checkRules: give it a list of actions, or a function from the state to one');
  let played = 0;
  let hasChanged = false;
  for (let count = 1; count <= GAMES; count++) {
    const seed = `check-${count}`;
    const fail = (problem: string) => new Error(`${rules.name}, seed "${seed}": ${problem}`);
    const random = new Random(seed);
    const game = rules.createGame({ ...options, seed });
    const steps = [{ name: 'create', wait: 0, action: '', after: snapshot(game) }];
    for (let step = 0; step < MOST_STEPS && !game.result; step++) {
      const wait = random.below(LONGEST_WAIT);
      game.advance(wait);
      const before = snapshot(game);
      steps.push({ name: `${wait} ticks`, wait, action: '', after: before });
      const action = game.result ? '' : random.pick(typeof actions === 'function' ? actions(game.state) : actions);
      if (!action) continue;
      const isPlayed = attempt(game, action);
      const after = snapshot(game);
      hasChanged ||= after !== before;
      if (isPlayed) steps.push({ name: quote(action), wait: 0, action, after });
      else if (after !== before) throw fail(`${quote(action)} was refused, but changed the world first.`);
    }

    const again = rules.createGame({ ...options, seed });
    for (const [index, { name, wait, action, after }] of steps.entries()) {
      again.advance(wait);
      if (action && attempt(again, action)) played++;
      if (snapshot(again) !== after) throw fail(`the replay differs after ${name}, at step ${index}. ${HINT}`);
    }
  }
  if (played === 0) throw new Error(`${rules.name}: every action was refused, so nothing was checked.`);
  if (!hasChanged)
    throw new Error(`${rules.name}: no action changed anything. act must change the world that it is given.`);
}

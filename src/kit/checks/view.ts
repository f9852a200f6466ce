// Mistakes in a view, and in how it uses its stage.
import { isActionError, quote } from '../../logic/core/errors.js';
import { demandOf, logOnce, watchMisses, watched, type Demand } from '../../logic/core/mistakes.js';
import type { GameTypes } from '../../logic/core/rules.js';
import type { GameDefinition } from '../definition.js';
import type { Attachments } from '../full-view.js';
import type { StageOf } from '../stage.js';
import type { View } from '../view.js';

type Stage = StageOf<GameTypes>;
type Hooks = View & Attachments;

const HOOKS = [
  ...['paint', 'size', 'reset', 'show', 'sync', 'tick', 'createBot', 'scoreboard', 'challenge', 'intro', 'caption'],
  ...['summary', 'choices', 'panel', 'layer', 'controls', 'input', 'press', 'draggable', 'hover'],
];
/** What is spread into a view: by its name there, the function that gives it and one of its members. */
const ATTACHMENTS: Partial<Record<string, readonly [giver: string, member: string]>> = {
  grid: ['gridInput', 'cells'],
  keys: ['keyInput', 'pad'],
  seats: ['seatPlay', 'computer'],
};
const OF_A_GAME = [
  'world',
  'options',
  'settings',
  'status',
  'isVisitors',
  'score',
  'interactive',
  'size',
  'blend',
] as const;
/** No message has this text. */
const MISSING = '\0';

const demand: Demand = demandOf('defineGame');

/** What the rules' `act` last threw. */
export interface Refusals {
  latest?: unknown;
}

/** Reasons and refusals need no messages. But where a game has some, one that is missing is likely a slip. */
function logIfForgotten({ rules, messages }: GameDefinition, kind: string, name: string): void {
  const keys = Object.keys(messages?.en ?? {}).filter((key) => key.startsWith(`${kind}-`));
  if (keys.length > 0 && !keys.includes(`${kind}-${name}`)) logOnce(`<${rules.name}> has no message "${kind}-${name}"`);
}

/** Has the stage object to what was never declared, and to being read before there is a game. */
function watch(stage: Stage, definition: GameDefinition, view: () => Hooks | undefined, refusals: Refusals): void {
  const tag = definition.rules.name;
  const { text, act, axis, colors } = stage;
  for (const name of OF_A_GAME) {
    const read = Object.getOwnPropertyDescriptor(stage, name)?.get;
    const get = () => {
      if (!view()) demand(false, `there is no game yet in createView: read stage.${name} inside the view's functions`);
      return name === 'options' || name === 'settings' ? watched(tag, name.slice(0, -1), read?.()) : read?.();
    };
    Object.defineProperty(stage, name, { get });
  }
  stage.text = (key, values, fallback) => {
    // As a callback of `map` it is given a list here.
    const found = text(key, values, typeof fallback === 'string' ? fallback : MISSING);
    const [unfilled] = found.match(/\{\w+\}/) ?? [];
    // The game can be played without it, so it goes on.
    if (found === MISSING) logOnce(`<${tag}> has no message "${key}", so the key is shown`);
    else if (unfilled && !JSON.stringify([values, fallback]).includes(unfilled))
      logOnce(`<${tag}>: the message "${key}" was given no ${unfilled}`);
    return found === MISSING ? text(key, values) : found;
  };
  stage.act = (action) => {
    demand(typeof action === 'string', `stage.act takes text, and was given the ${typeof action} ${String(action)}`);
    refusals.latest = undefined;
    const isPlayed = act(action);
    const { latest }: Refusals = refusals;
    if (isPlayed || !isActionError(latest)) return isPlayed;
    if (latest.values?.actions) logOnce(`<${tag}>: ${latest.message}`);
    else if (latest.code !== 'malformed') logIfForgotten(definition, 'refused', latest.code);
    return false;
  };
  const known = new Set<string>();
  stage.axis = (...commands) => {
    for (const name of commands.filter((each) => !known.has(each))) {
      const isKnown = view()
        ?.controls?.()
        .some(({ command }) => command === name);
      if (!isKnown) logOnce(`<${tag}>: stage.axis was given "${name}", which is none of its controls`);
      known.add(name);
    }
    return axis(...commands);
  };
  // Until the first paint there are no colours at all.
  watchMisses(colors, (name) =>
    demand(!('surface' in colors), `"${name}" is not among the colors, which are ${Object.keys(colors).join(', ')}`),
  );
}

function checkHooks(view: Hooks, { rules }: GameDefinition): void {
  demand(typeof view?.paint === 'function', 'createView must return an object with a paint function');
  for (const [hook, value] of Object.entries(view)) {
    const [giver, member] = ATTACHMENTS[hook] ?? [];
    demand(
      !member || member in Object(value),
      `a view has no "${hook}". Spread what ${giver} returns into it, with three dots`,
    );
    if (member) continue;
    demand(
      HOOKS.includes(hook),
      `a view has no "${hook}". It may have ${HOOKS.join(', ')}, and what you spread into it`,
    );
    demand(value === undefined || typeof value === 'function', `the view's ${hook} must be a function`);
  }
  demand(!rules.sides || view.seats, 'the rules have sides, so spread seatPlay(stage, rules, think) into the view');
  demand(!view.input || rules.inputAction, 'the view has an input, so the rules must declare their inputs');
  demand(view.input || !rules.inputAction, 'the rules have inputs, so the view needs an input that reads them');
}

function demandFigures(caller: string, figures: unknown): void {
  demand(Array.isArray(figures), `${caller} must return a list, such as [{ label, value }]`);
  for (const { label, value } of figures)
    demand(
      /string|number/.test(typeof value),
      `the value of ${quote(label)} in ${caller} must be a number or text, not ${quote(value)}`,
    );
}

/** Has the view's hooks object to what they return. */
function checkAnswers(view: Hooks, definition: GameDefinition): void {
  const { scoreboard, summary, press } = view;
  if (scoreboard)
    view.scoreboard = () => {
      const figures = scoreboard.call(view);
      demandFigures('scoreboard', figures);
      return figures;
    };
  view.summary = (result) => {
    const given = summary ? summary.call(view, result) : {};
    const isSound = Object(given) === given && Object.keys(given).every((key) => /^(title|text|stats)$/.test(key));
    demand(isSound, 'summary must return { title, text, stats }');
    demandFigures("summary's stats", given.stats ?? []);
    if (given.text === undefined && !/^(win|lose|draw|end|resigned)$/.test(result.reason))
      logIfForgotten(definition, 'reason', result.reason);
    return given;
  };
  if (press)
    view.press = (point) => {
      const gesture = press.call(view, point);
      for (const [name, value] of Object.entries(gesture ?? {}))
        if (typeof value === 'function' && !/^(move|release|cancel)$/.test(name))
          logOnce(`<${definition.rules.name}>: a drag has no "${name}". It may have move, release and cancel`);
      return gesture;
    };
}

export function checkedView(definition: GameDefinition, stage: Stage, refusals: Refusals): Hooks {
  let made: Hooks | undefined = undefined;
  watch(stage, definition, () => made, refusals);
  const view: Hooks = definition.createView(stage);
  checkHooks(view, definition);
  checkAnswers(view, definition);
  return (made = view);
}

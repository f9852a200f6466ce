// Mistakes in a view, and in how it uses its stage.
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
const ATTACHMENTS = ['grid', 'keys', 'seats'];
const OF_A_GAME = [
  'world',
  'options',
  'settings',
  'status',
  'kind',
  'isVisitors',
  'score',
  'interactive',
  'size',
  'blend',
] as const;
/** No message has this text. */
const MISSING = '\0';

const demand: Demand = demandOf('defineGame');

/** Has the stage object to what was never declared, and to being read before there is a game. */
function watch(stage: Stage, tag: string, view: () => Hooks | undefined): void {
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
    const found = text(key, values, fallback ?? MISSING);
    const [unfilled] = found.match(/\{\w+\}/) ?? [];
    // The game can be played without it, so it goes on.
    if (found === MISSING) logOnce(`<${tag}> has no message "${key}", so the key is shown`);
    else if (unfilled && !JSON.stringify([values, fallback]).includes(unfilled))
      logOnce(`<${tag}>: the message "${key}" was given no ${unfilled}`);
    return found === MISSING ? text(key, values) : found;
  };
  stage.act = (action) => {
    demand(typeof action === 'string', `stage.act takes text, and was given the ${typeof action} ${String(action)}`);
    return act(action);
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
    if (ATTACHMENTS.includes(hook) && typeof value === 'object') continue;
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

export function checkedView(definition: GameDefinition, stage: Stage): Hooks {
  let made: Hooks | undefined = undefined;
  watch(stage, definition.rules.name, () => made);
  const view: Hooks = definition.createView(stage);
  checkHooks(view, definition);
  made = view;
  const { scoreboard, summary } = view;
  if (scoreboard)
    view.scoreboard = () => {
      const figures = scoreboard.call(view);
      demand(Array.isArray(figures), 'scoreboard must return a list, such as [{ label, value }]');
      return figures;
    };
  if (summary)
    view.summary = (result) => {
      const given = summary.call(view, result);
      const isSound = Object(given) === given && Object.keys(given).every((key) => /^(title|text|stats)$/.test(key));
      demand(
        isSound && Array.isArray(given.stats ?? []),
        'summary must return { title, text, stats }, where stats is a list',
      );
      return given;
    };
  return view;
}

// What a type checker tells our own games, said at run time for an author who has none.
import { LitElement } from 'lit';
import { isObject } from '../logic/core/record.js';
import { commonSettings } from '../session/common-settings.js';
import type { Definition } from './definition.js';
import type { Stage } from './stage.js';
import { pressOrSwipe, type Swipe } from './swipes.js';

const FIELDS = ['rules', 'createView', 'messages', 'colors'];
const HOOKS = ['paint', 'size', 'reset', 'show', 'scoreboard', 'caption', 'press', 'createBot'];
/** What `gridInput`, `gridLabels` and `keyInput` spread into a view. */
const SPREAD = /^(grid|hover|controls|pad|swipe|draggable)$/;
/** An option may have the name of any other member of the element, and then stands in its place. */
const RESERVED =
  /^(status|score|state|result|record|day|value|form|validity|validationMessage|dealer|messages|start|pause|resume|reset|act|load|watch|practice|verify|(check|report)Validity|form\w+Callback)$/;

function demand(isMet: unknown, what: string): asserts isMet {
  if (!isMet) throw new TypeError(`defineGame: ${what}`);
}

/** The stage, but it objects to being read before there is a game, and to a colour or message that was never declared. */
function watchful(stage: Stage, tag: string, isMade: () => boolean): Stage {
  const missed = new Set<string>();
  // Only a warning, since a message may be missing in just one language, and the game can be played without it.
  const text: Stage['text'] = (key, values) => {
    if (!stage.hasText(key) && !missed.has(key)) {
      missed.add(key);
      console.warn(`<${tag}> has no message "${key}", so the key is shown`);
    }
    return stage.text(key, values);
  };
  const act: Stage['act'] = (action) => {
    demand(typeof action === 'string', `stage.act takes text, and was given the ${typeof action} ${String(action)}`);
    return stage.act(action);
  };
  const colors = new Proxy(stage.colors, {
    get(known, name: string) {
      demand(
        name in known || !('surface' in known),
        `"${name}" is not among the colors, which are ${Object.keys(known).join(', ')}`,
      );
      return known[name];
    },
  });
  const watched: Partial<Stage> = { colors, text, act };
  return new Proxy(stage, {
    get(_, name: keyof Stage) {
      const isOfGame = ['world', 'options', 'status', 'size', 'blend'].includes(name);
      demand(
        isMade() || !isOfGame,
        `there is no game yet in createView: read stage.${name} inside the view's functions`,
      );
      return Object.hasOwn(watched, name) ? watched[name] : stage[name];
    },
  });
}

/** Throws where the definition is wrong, and returns one whose view is checked as it is made. */
export function checked(definition: Definition): Definition {
  const { rules, createView, messages = {} } = definition;
  demand(rules?.schema, 'rules must be what defineRules returned');
  demand(typeof createView === 'function', 'createView must be a function');
  for (const field in definition)
    demand(FIELDS.includes(field), `"${field}" is not one of its fields, which are ${FIELDS.join(', ')}`);
  demand(Object.values(messages).every(isObject), 'messages must be by language, such as { en: { title: "…" } }');
  for (const name in rules.schema)
    demand(
      !(name in commonSettings || name in LitElement.prototype || RESERVED.test(name)),
      `every game has "${name}", so no option can`,
    );

  return {
    ...definition,
    createView(stage) {
      let isMade = false;
      const view = createView(watchful(stage, rules.name, () => isMade));
      isMade = true;
      demand(typeof view?.paint === 'function', 'createView must return an object with a paint function');
      for (const [hook, value] of Object.entries(view)) {
        if (SPREAD.test(hook)) continue;
        demand(
          HOOKS.includes(hook),
          `a view has no "${hook}". It may have ${HOOKS.join(', ')}, and what you spread into it`,
        );
        demand(value === undefined || typeof value === 'function', `the view's ${hook} must be a function`);
      }
      const { scoreboard, press, swipe } = view as typeof view & { swipe?: Swipe };
      if (swipe) view.press = pressOrSwipe(stage, press?.bind(view), swipe);
      if (scoreboard)
        view.scoreboard = () => {
          const figures = scoreboard.call(view);
          demand(Array.isArray(figures), 'scoreboard must return a list, such as [{ label, value }]');
          return figures;
        };
      return view;
    },
  };
}

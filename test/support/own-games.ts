import { defineGame } from '../../src/kit/index.js';
import { defineRules } from '../../src/kit/rules/index.js';
import { mount } from './elements.js';

let count = 0;

/** Rules under a new tag, which note each action unless `more` says otherwise. */
export const notingRules = (more = {}) =>
  defineRules({
    name: `own-game-${++count}`,
    create: () => ({ played: [] }),
    act: ({ played }, action) => played.push(action),
    ...more,
  });

/** Defines a game with a view of these hooks. Returns a function that mounts it with some attributes. */
export function ownGame(rules, hooks = () => ({}), definition = {}) {
  defineGame({ rules, createView: (stage) => ({ paint() {}, ...hooks(stage) }), ...definition });
  return (attributes = '') => mount(`<${rules.name} ${attributes}></${rules.name}>`);
}

export const actionsOf = ({ record }) => record.actions.map(([, action]) => action);

import { common, widgets } from './catalog.js';
import { make } from './dom.js';

const LENGTH = 60;

const brief = (key, value) => (key === 'record' && value ? `${value.actions.length} actions` : value);

/** Lists the events that reach `source` from a game and its widgets, the newest first. */
export function logEvents(list, source, game) {
  const names = new Set([common, game, ...widgets].flatMap(({ events }) => events.map(({ name }) => name)));
  for (const name of names)
    source.addEventListener(name, ({ detail }) => {
      list.prepend(make('li', {}, make('b', {}, name), ` ${JSON.stringify(detail, brief)}`));
      list.children[LENGTH]?.remove();
    });
}

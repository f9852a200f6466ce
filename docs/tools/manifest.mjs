// Writes custom-elements.json for editors, and the same facts as a script for the playground.
import { writeFileSync } from 'node:fs';
import { packs } from '../../build/folders.mjs';
import { rooms } from '../../build/rooms.mjs';
import { common, games, widgets } from './reference.mjs';

function moduleOf(
  layer,
  { tag, className, description, attributes, members, events, slots, parts, states, cssProperties },
) {
  const path = `dist/${layer}/${tag}/index.js`;
  const declaration = { name: className, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [
      {
        kind: 'class',
        customElement: true,
        name: className,
        tagName: tag,
        description,
        superclass: { name: 'LitElement', package: 'lit' },
        attributes,
        members,
        events: events.map(({ fields, ...event }) => ({
          ...event,
          type: { text: `CustomEvent<{ ${fields.join(', ')} }>` },
        })),
        slots,
        cssParts: parts,
        cssStates: states,
        cssProperties,
      },
    ],
    exports: [
      { kind: 'js', name: className, declaration },
      { kind: 'custom-element-definition', name: tag, declaration },
    ],
  };
}

/** A game's own surface, with the contract that all games keep. */
function withCommon(game) {
  const own = [...game.ruleOptions, ...game.settings];
  const options = [...own, ...common.attributes.filter(({ name }) => !own.some((option) => option.name === name))];
  const facts = ({ type, description, allowed, defaults }) => ({
    type: { text: type },
    default: JSON.stringify(defaults.classic),
    description: `${description} It must be ${allowed}.`,
  });
  const field = (option) => ({ kind: 'field', name: option.property, attribute: option.name, ...facts(option) });
  return {
    ...common,
    ...game,
    attributes: options.map((option) => ({ name: option.name, fieldName: option.property, ...facts(option) })),
    members: [...options.map(field), ...common.members],
    events: [...common.events, ...game.events],
    parts: [...common.parts, ...game.parts],
    cssProperties: [...common.cssProperties, ...game.cssProperties],
  };
}

const modules = [
  ...games.map((game) => moduleOf('elements', withCommon(game))),
  ...widgets.map((widget) => moduleOf('widgets', widget)),
];
writeFileSync('custom-elements.json', `${JSON.stringify({ schemaVersion: '2.1.0', modules }, null, 1)}\n`);

const reference = { common, games, widgets, packs, rooms };
writeFileSync('demo/playground/reference.js', `window.arcadeReference = ${JSON.stringify(reference)};\n`);

// Writes custom-elements.json for editors, and the same facts as a script for the playground.
import { writeFileSync } from 'node:fs';
import { common, games } from './reference.mjs';

function moduleOf(game) {
  const path = `dist/elements/${game.tag}/index.js`;
  const options = [...game.ruleOptions, ...game.settings, ...common.attributes];
  const facts = ({ type, description, allowed, defaults }) => ({
    type: { text: type },
    default: JSON.stringify(defaults.classic),
    description: `${description} It must be ${allowed}.`,
  });
  const declaration = { name: game.className, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [
      {
        kind: 'class',
        customElement: true,
        name: game.className,
        tagName: game.tag,
        description: game.description,
        superclass: { name: 'LitElement', package: 'lit' },
        attributes: options.map((option) => ({ name: option.name, fieldName: option.property, ...facts(option) })),
        members: [...options.map((option) => ({ kind: 'field', name: option.property, attribute: option.name, ...facts(option) })), ...common.members],
        events: [...common.events, ...game.events].map(({ name, fields, description }) => ({ name, description, type: { text: `CustomEvent<{ ${fields.join(', ')} }>` } })),
        slots: common.slots,
        cssParts: [...common.parts, ...game.parts],
        cssStates: common.states,
        cssProperties: [...common.cssProperties, ...game.cssProperties],
      },
    ],
    exports: [
      { kind: 'js', name: game.className, declaration },
      { kind: 'custom-element-definition', name: game.tag, declaration },
    ],
  };
}

writeFileSync('custom-elements.json', `${JSON.stringify({ schemaVersion: '2.1.0', modules: games.map(moduleOf) }, null, 1)}\n`);
writeFileSync('demo/playground/reference.js', `window.arcadeReference = ${JSON.stringify({ common, games })};\n`);

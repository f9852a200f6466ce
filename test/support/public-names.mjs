import { readFileSync } from 'node:fs';
import { kitMessages } from '../../dist/kit/text/messages.js';

const KINDS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssStates', 'cssProperties'];

/** Each tag's names in the last build, by kind: all that the manifest lists, and the keys of its messages. */
export async function publicNames() {
  const names = {};
  for (const { path, declarations } of JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules) {
    const [element] = declarations;
    const { messages } = await import(`../../${path.replace('index', 'messages')}`);
    names[element.tagName] = {
      ...Object.fromEntries(KINDS.map((kind) => [kind, element[kind].map(({ name }) => name)])),
      messages: Object.keys({ ...(path.includes('/elements/') && kitMessages.en), ...messages.en }),
    };
  }
  return names;
}

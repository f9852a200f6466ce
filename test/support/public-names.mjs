import { readFileSync } from 'node:fs';

const { common } = JSON.parse(readFileSync('dist/lang/en.json', 'utf8'));
const KINDS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssStates', 'cssProperties'];

/** Each tag's names in the last build, by kind: all that the manifest lists, and the keys of its messages. */
export async function publicNames() {
  const names = {};
  for (const { path, declarations } of JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules) {
    const [element] = declarations;
    const { messages } = await import(`../../${path.replace('index', 'messages')}`);
    names[element.tagName] = {
      ...Object.fromEntries(KINDS.map((kind) => [kind, element[kind].map(({ name }) => name)])),
      messages: Object.keys({ ...(path.includes('/elements/') && common), ...messages.en }),
    };
  }
  return names;
}

// Tries and progress are kept by tag and key, so each set-up needs a key of its own.

const FNV = { offset: 0x811c9dc5, prime: 0x01000193 };

/** FNV-1a. The platform's digest is missing from a page that is served over plain HTTP. */
function digestOf(text) {
  const hash = new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, FNV.prime), FNV.offset);
  return (hash >>> 0).toString(36);
}

const inOrder = (attributes) => [...attributes].sort(([first], [second]) => (first < second ? -1 : 1));

/** The same settings and levels give the same key, in whatever order their attributes were set. */
export function storageKey(tag, settings, levels) {
  const setup = [tag, inOrder(settings), levels.map(({ label, attributes }) => [label, inOrder(attributes)])];
  return digestOf(JSON.stringify(setup));
}

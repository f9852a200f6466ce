// A standalone script is ASCII, and there a Chinese character is an escape of six bytes that gzips badly.
// This spells each with three common letters, which the script turns back as it loads.
const LETTERS = 'etnirsoalcdhupmfgbvywkxzjq.,()=:';
const FIRST = 0x4e00;
const CHINESE = /[\u4e00-\u9fff]+/g;

const spell = (character) =>
  [10, 5, 0].map((shift) => LETTERS[((character.charCodeAt(0) - FIRST) >> shift) & 31]).join('');

const READER = `const read = (letters) =>
    String.fromCharCode([...letters].reduce((code, letter) => code * 32 + '${LETTERS}'.indexOf(letter), 0) + ${FIRST});
  export const unspell = (catalog) =>
    JSON.parse(JSON.stringify(catalog).replace(/~(.*?)~/g, (_, run) => run.replace(/.../g, read)));`;

/** The first catalog that a file declares. */
const CATALOG = /(?<=^const \w+ = )\{$.*?^\}(?=;)/ms;

export const spelledChinese = {
  name: 'spelled-chinese',
  resolveId: (id) => (id === 'unspell' ? id : null),
  load: (id) => (id === 'unspell' ? READER : null),
  transform(code, id) {
    // A file that holds the mark is left as it is.
    if (!id.endsWith('zh.js') || code.includes('~')) return null;
    const spelled = (catalog) => catalog.replace(CHINESE, (run) => `~${[...run].map(spell).join('')}~`);
    return `import { unspell } from 'unspell';\n${code.replace(CATALOG, (catalog) => `unspell(${spelled(catalog)})`)}`;
  },
};

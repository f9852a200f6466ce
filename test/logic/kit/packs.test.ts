import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { seatMessages } from '../../../src/kit/seats/messages.js';
import { languages } from '../../../src/kit/text/languages.js';
import { kitMessages } from '../../../src/kit/text/messages.js';

/** As they are printed on the keyboards of those countries. */
const KEY_CAPS = 'Enter Shift Esc Delete Backspace';
/** The names of two games and of a move. */
const NAMES = 'Craps Wuzifei T-spin';

/** The only words that may stand in a pack as they do in English, since the language has them too. */
const SAME_AS_ENGLISH = {
  ar: KEY_CAPS,
  de: `${NAMES} Esc Level Mini Minute Name Pause Wind`,
  es: `${NAMES} Esc Mini No Rival Triple`,
  fr: `${NAMES} Date Double Menu Mini Minute Minutes Options Pause Point Points Rival Score Six Triangle Triple`,
  ja: KEY_CAPS,
  pt: `${NAMES} ${KEY_CAPS} Menu Mini Rival`,
  zh: KEY_CAPS,
  'zh-Hant': KEY_CAPS,
};

const SOURCE = new URL('../../../src/', import.meta.url);
const namesIn = (folder) => readdirSync(new URL(folder, SOURCE));
const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));
/** Letter case, punctuation, figures and placeholders make no translation. */
const wordsOf = (text) =>
  text
    .toLowerCase()
    .replace(/\{\w+\}/g, ' ')
    .match(/\p{L}[\p{L}’-]+/gu) ?? [];

const english = { common: { ...kitMessages.en, ...seatMessages.en } };
for (const folder of ['elements', 'widgets'])
  for (const tag of namesIn(folder)) english[tag] = (await import(`${SOURCE}${folder}/${tag}/messages.ts`)).messages.en;

const codes = namesIn('lang').flatMap((name) => (name === 'index.ts' ? [] : name.replace('.ts', '')));
for (const code of codes) await import(`${SOURCE}lang/${code}.ts`);

describe('the language packs', () => {
  for (const code of codes) {
    it(`repeat no English text in ${code}`, () => {
      const pack = languages.packs.get(code);
      const allowed = wordsOf(SAME_AS_ENGLISH[code] ?? '');
      const repeated = Object.entries(english).flatMap(([section, catalog]) =>
        Object.entries(catalog).flatMap(([key, message]) => {
          const originals = formsOf(message).map((form) => String(wordsOf(form)));
          // A message that a pack lacks is shown in English.
          return formsOf(pack[section]?.[key] ?? message)
            .filter((form) => originals.includes(String(wordsOf(form))))
            .filter((form) => wordsOf(form).some((word) => !allowed.includes(word)))
            .map((form) => `${section} ${key}: ${form}`);
        }),
      );
      assert.deepEqual(repeated, []);
    });
  }
});

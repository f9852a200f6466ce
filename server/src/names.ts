import { Refusal } from './errors.js';

const MOST_CHARACTERS = 24;
/** Room for the longest emoji and Indic clusters, but not for a tower of accents. */
const MOST_PARTS = 12;

const JOINING_SCRIPT = 'Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr'
  .split(' ')
  .map((script) => String.raw`\p{scx=${script}}`)
  .join('');

/** The places where a character that has no shape of its own changes the shape of its neighbours. */
const SHAPING = new RegExp(
  [
    String.raw`(?=\u{1f3f4})\p{RGI_Emoji_Tag_Sequence}`,
    String.raw`(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})`,
    String.raw`(?<=\p{Emoji})[\ufe0e\ufe0f]`,
    String.raw`(?<=[${JOINING_SCRIPT}])[\u200c\u200d]`,
    String.raw`(?<=\p{sc=Han})[\ufe00-\ufe02\u{e0100}-\u{e01ef}]`,
    String.raw`(?<=[\p{sc=Mong}&&\p{L}])[\u180b-\u180f]`,
  ].join('|'),
  'gv',
);

/** Emoji that are newer than this Node are unassigned, but already known to be pictures. */
const UNSEEN = /[[\p{C}--\p{Extended_Pictographic}]\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/v;

/** With any spaces, and a comma for its dot. */
const ADDRESS = /\S ?@ ?[\p{L}\p{N}-]+ ?[.,。] ?\p{L}{2}/u;

const segmenter = new Intl.Segmenter();

function refuse(problem: string): never {
  throw new Refusal('bad-name', `A name must ${problem}`);
}

/** The name as it is stored: composed, trimmed and with single spaces. */
export function readName(input: unknown): string {
  const length = `have 1 to ${MOST_CHARACTERS} characters`;
  if (typeof input !== 'string') refuse('be text');
  if (input.length > 2 * MOST_PARTS * MOST_CHARACTERS) refuse(length);
  const name = input
    .normalize()
    .trim()
    .replace(/\p{Zs}+/gu, ' ');
  if (ADDRESS.test(name.normalize('NFKC'))) refuse('not be an email address, since it is shown to everyone');
  const unseen = name.replace(SHAPING, '').match(UNSEEN)?.[0].codePointAt(0);
  if (unseen !== undefined) {
    const code = unseen.toString(16).toUpperCase().padStart(4, '0');
    refuse(`have no invisible, control or direction-changing characters, but this has U+${code}`);
  }
  const characters = Array.from(segmenter.segment(name), ({ segment }) => segment);
  if (characters.length < 1 || characters.length > MOST_CHARACTERS) refuse(`${length}, not ${characters.length}`);
  if (/^\p{M}/u.test(name) || characters.some((character) => [...character].length > MOST_PARTS))
    refuse('have no loose or piled-up accents');
  return name;
}

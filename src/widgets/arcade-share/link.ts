import {
  RecordError,
  fieldsOfLink,
  linkToPage,
  packRecord,
  unpackRecord,
  type GameRecord,
  type Outcome,
  type Result,
  type Standing,
} from '../../kit/widget/index.js';

/** Chat programs and mail cut longer links. */
const LONGEST_SENT = 2000;
/** With these, no link keeps the page busy for long. */
const LONGEST_TAKEN = 20_000;
const MOST_ACTIONS = 10_000;
const LONGEST_NAME = 24;

/** What a link says. None of it is checked against a game yet. */
export interface Invitation {
  /** Without its actions where there is a `claim`. */
  readonly record: GameRecord;
  readonly sender: string;
  readonly day: string | null;
  /** The result of a game that was too long for a link. */
  readonly claim?: Standing;
}

/** A name with nothing in it that could rearrange or hide the text around it. */
function plainName(name: string): string {
  const visible = name.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
  const characters = [...new Intl.Segmenter().segment(visible.slice(0, 10 * LONGEST_NAME))];
  return characters.reduce((text, { segment }, index) => (index < LONGEST_NAME ? text + segment : text), '');
}

/** `target` tells which game of the page the link is for. */
export async function writeLink(
  page: string,
  target: string,
  { record, sender, day }: Invitation,
  { outcome, measure }: Result,
): Promise<string> {
  const linkTo = async (packed: GameRecord, claim = '') => {
    // The record is last and has a checksum, so a link that is cut anywhere is known to be.
    const fields = { arcade: target, from: plainName(sender), day: day ?? '', claim, record: await packRecord(packed) };
    return linkToPage(page, Object.fromEntries(Object.entries(fields).filter(([, value]) => value)));
  };
  const whole = record.actions.length <= MOST_ACTIONS && (await linkTo(record));
  if (whole && whole.length <= LONGEST_SENT) return whole;
  const claim = [outcome, ...(measure ? [measure.name, measure.value] : [])].join('*');
  return linkTo({ ...record, actions: [], ticks: 0 }, claim);
}

function readClaim(text: string): Standing {
  const [, outcome, name, value] = text.match(/^(win|lose|draw|end)(?:\*(\w{1,40})\*(-?\d{1,15}(?:\.\d+)?))?$/) ?? [];
  if (!outcome) throw new RecordError('claim', 'is damaged');
  return { outcome: outcome as Outcome, measure: name ? { name, value: Number(value) } : null };
}

/** Undefined where the fragment is not a challenge for `target`. Throws `RecordError` where it is a broken one. */
export async function readLink(fragment: string, target: string): Promise<Invitation | undefined> {
  const fields = fieldsOfLink(fragment.slice(0, LONGEST_TAKEN));
  if (fields.get('arcade') !== target || fields.has('table')) return undefined;
  // The punctuation of the sentence that a link stood in may come along with it.
  const record = await unpackRecord(fields.get('record')?.replace(/[^\w-]+$/, '') ?? '');
  if (record.actions.length > MOST_ACTIONS) throw new RecordError('record.actions', 'are too many for a link');
  const [day, claim] = [fields.get('day'), fields.get('claim')];
  return {
    record,
    sender: plainName(fields.get('from') ?? ''),
    day: day && /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day) ? day : null,
    claim: claim ? readClaim(claim) : undefined,
  };
}

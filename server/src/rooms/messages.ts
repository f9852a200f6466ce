// Reads what a page sends. Only the fields that are known are kept, since a command is stored as it is read.
import { Refusal } from '../errors.js';
import { MOST_STEPS, isObject, quote, type PageMessage, type Step } from '../logic.js';
import { readName } from '../names.js';

const MOST_ACTION = 200;

type Reader = (input: unknown) => unknown;

const where =
  (isRight: (input: unknown) => boolean): Reader =>
  (input) =>
    isRight(input) ? input : undefined;

const isCount = (input: unknown) => Number.isSafeInteger(input) && (input as number) >= 0;
const isStep = (step: unknown) =>
  Array.isArray(step) &&
  step.length === 2 &&
  isCount(step[0]) &&
  typeof step[1] === 'string' &&
  step[1].length <= MOST_ACTION;

const count = where(isCount);
const flag = where((input) => typeof input === 'boolean');
const text = where((input) => typeof input === 'string');
const steps = where((input) => Array.isArray(input) && input.length <= MOST_STEPS && input.every(isStep));
const tab = where((input) => typeof input === 'string' && /^\w{1,32}$/.test(input));

/** A name may be left empty. Throws `bad-name`. */
export const readOptionalName = (input: unknown): string =>
  typeof input === 'string' && !input.trim() ? '' : readName(input);

const FIELDS: Record<PageMessage['type'], Record<string, Reader>> = {
  hello: { player: text, name: text, tab, isVisible: flag },
  ping: {},
  look: { isVisible: flag },
  sit: { name: readOptionalName },
  name: { name: readOptionalName },
  'take-over': {},
  ready: {},
  leave: {},
  free: { seat: count },
  play: { round: count, from: count, steps, ticks: count },
  resign: { round: count },
  claim: { round: count },
  draw: { round: count, agrees: flag },
};

const badRequest = (message: string) => new Refusal('bad-request', message);

/** Throws a `Refusal` unless this is JSON with a known `type`. */
export function parseMessage(json: string): { readonly type: PageMessage['type'] } {
  let message: unknown;
  try {
    message = JSON.parse(json);
  } catch {
    throw badRequest('A message must be JSON');
  }
  if (isObject(message) && typeof message.type === 'string' && Object.hasOwn(FIELDS, message.type))
    return message as PageMessage;
  throw badRequest(`A message must be an object whose type is one of ${Object.keys(FIELDS).join(', ')}`);
}

/** Throws a `Refusal` that names the field that is wrong. */
export function readFieldsOf(given: { readonly type: PageMessage['type'] }): PageMessage {
  const fields: Record<string, unknown> = { type: given.type };
  for (const [name, read] of Object.entries(FIELDS[given.type])) {
    const input = Reflect.get(given, name);
    fields[name] = read(input);
    if (fields[name] === undefined) throw badRequest(`${given.type} cannot have ${quote(input)} as its ${name}`);
  }
  const message = fields as unknown as PageMessage;
  if (message.type === 'play' && message.steps.some(([tick]: Step) => tick > message.ticks))
    throw badRequest('play cannot have a step that is later than its ticks');
  return message;
}

import { RecordError, quote } from './errors.js';
import { readRecord } from './read-record.js';
import { isObject, type GameRecord } from './record.js';

// The platform's own, in browsers and in Node. The logic is compiled without either's types.
type Stream = object;
declare const Blob: new (parts: unknown[]) => { size: number; stream(): { pipeThrough(through: Stream): Piped } };
declare const CompressionStream: new (format: string) => Stream;
declare const DecompressionStream: new (format: string) => Stream;
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };
declare function btoa(bytes: string): string;
declare function atob(text: string): string;
interface Piped {
  getReader(): { read(): Promise<{ value?: Uint8Array }> };
}

/** The first character of the text. */
const PACKING = '1';
/** Of the text, and of what it unpacks to. It holds the longest record of any game here. */
const MAX_BYTES = 4_000_000;

function refuse(problem: string): never {
  throw new RecordError('packed record', problem);
}

/** Stops at the limit, since a short text may unpack to any size. */
async function pipe(input: string | Uint8Array, through: Stream): Promise<Uint8Array> {
  const reader = new Blob([input]).stream().pipeThrough(through).getReader();
  const bytes: number[] = [];
  for (let chunk; (chunk = (await reader.read()).value);) {
    if (bytes.length + chunk.length > MAX_BYTES) refuse(`must unpack to at most ${MAX_BYTES} bytes`);
    for (const byte of chunk) bytes.push(byte);
  }
  return Uint8Array.from(bytes);
}

/** The shape of a record of any game, since packing needs no rules. */
const readAnyRecord = (record: unknown) =>
  readRecord(record, [{ name: isObject(record) ? String(record.game) : '', revision: Infinity }]);

/** A record as short text that is safe in a URL. Throws `RecordError`. */
export async function packRecord(record: GameRecord): Promise<string> {
  const { format, game, revision, seed, options, actions, ticks } = readAnyRecord(record);
  // Like stands with like, which compresses best.
  const gaps = actions.map(([tick], index) => tick - (actions[index - 1]?.[0] ?? 0));
  const json = JSON.stringify([format, game, revision, seed, options, ticks, gaps, actions.map(([, text]) => text)]);
  if (new Blob([json]).size > MAX_BYTES) refuse(`must unpack to at most ${MAX_BYTES} bytes`);
  const bytes = await pipe(json, new CompressionStream('deflate'));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return PACKING + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export const fromBase64Url = (text: string): Uint8Array =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0));

/** The record that `packRecord` was given. Spaces and line breaks are ignored. Throws `RecordError`. */
export async function unpackRecord(text: string): Promise<GameRecord> {
  if (typeof text !== 'string' || text.length > MAX_BYTES)
    refuse(`must be text of at most ${MAX_BYTES} characters, not ${quote(text)}`);
  const packed = text.replace(/\s/g, '');
  if (packed[0] !== PACKING) refuse(`must begin with ${PACKING}, unless a newer arcade-elements made it`);
  try {
    const bytes = fromBase64Url(packed.slice(1));
    const json = new TextDecoder().decode(await pipe(bytes, new DecompressionStream('deflate')));
    const [format, game, revision, seed, options, ticks, gaps, texts] = JSON.parse(json);
    let tick = 0;
    const actions = (gaps as number[]).map((gap, index) => [(tick += gap), texts[index]]);
    return readAnyRecord({ format, game, revision, seed, options, actions, ticks });
  } catch (error) {
    if (error instanceof RecordError) throw error;
    return refuse('is cut short or damaged');
  }
}

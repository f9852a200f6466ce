import { listItems } from '../core/option-types.js';
import { placed, type Kind, type Piece } from './pieces.js';
import { trimmed, type Board } from './well.js';

// Each reader takes tidied text and gives the notation's one spelling: null for no text, undefined for wrong text.

export function readBoard(text: string): string | null | undefined {
  // Without slashes, the line breaks (spaces by now) or commas part the rows.
  const rows = listItems(text.includes('/') ? text.replace(/[ ,]/g, '').replaceAll('/', ' ') : text);
  if (!rows.every((row) => row.length === rows[0].length && /^[.#iotljsz]{4,40}$/.test(row))) return undefined;
  return rows.join('/').toUpperCase() || null;
}

export function readQueue(text: string): string | null | undefined {
  const letters = listItems(text).join('');
  return /^[iotljsz]{0,1000}$/.test(letters) ? letters.toUpperCase() || null : undefined;
}

export function readPiece(text: string): string | null | undefined {
  if (!text) return null;
  const parts = /^([iotljsz]) ?([0-3]) (\d\d?) (\d\d?)$/.exec(listItems(text).join(' '));
  return parts ? [parts[1].toUpperCase(), ...parts.slice(2).map(Number)].join(' ') : undefined;
}

export const boardOf = (notation: string | null): Board => trimmed(notation?.split('/').reverse() ?? []);

export function pieceOf(notation: string): Piece {
  const [kind, rotation, x, y] = notation.split(' ');
  return placed({ kind: kind as Kind, rotation: Number(rotation) }, Number(x), Number(y));
}

// Reads the owner's own codes from a list, or from a table as a spreadsheet saves it.
import { parse } from 'csv-parse/sync';
import { Refusal, messageOf } from '../errors.js';
import { quote, tidy } from '../logic.js';
import { keyOf } from './codes.js';

interface Cell {
  readonly line: number;
  readonly text: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** A title or a note may stand above the headings. */
const HEADING_ROWS = 20;
const HEADING =
  /^((coupon|voucher|promo|promotion|discount|prize|gift|gift card)[ _-]?)?(codes?|c.digos?|codice|gutschein(code)?|rabattcode)$|^(coupon|voucher)s?$/;
const CODE = /^[a-z\d][\w-]{3,63}$/i;

function refuse(problem: string, cell?: Cell): never {
  throw new Refusal('bad-codes', cell ? `Line ${cell.line}: ${quote(cell.text)} ${problem}` : problem);
}

/** Spreadsheets keep a number as text by writing it as `="0123"` or `'0123`. */
const unwrap = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .trim()
    .replace(/^="(.*)"$|^'(.*)/, '$1$2');

function rowsOf(text: string, delimiter: string | string[]): Cell[][] {
  const rows: Cell[][] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: (cells: string[], { lines }) =>
        void rows.push(cells.map((cell) => ({ line: lines, text: unwrap(cell) }))),
    });
  } catch (error) {
    refuse(`The file is not CSV: ${messageOf(error)}`);
  }
  return rows.filter((row) => row.some((cell) => cell.text) && !/^(# |sep=)/.test(row[0].text));
}

const isHeading = ({ text }: Cell) => HEADING.test(tidy(text).replace(/:$/, ''));

/** The cells under the heading of the codes, or else those of the file's only column. */
function columnOf(text: string): Cell[] {
  const rows = rowsOf(text, DELIMITERS);
  const headings = rows.slice(0, HEADING_ROWS).find((row) => row.some(isHeading));
  if (!headings) {
    const wide = rows.find((row) => row.filter((cell) => cell.text).length > 1);
    if (wide)
      refuse(
        'is one of several columns. Put the heading "code" above the codes',
        wide.find((cell) => cell.text),
      );
    return rows.flat();
  }
  const { line } = headings[0];
  if (headings.filter(isHeading).length > 1) refuse(`Line ${line} has two headings that could be the codes'. Keep one`);
  // The delimiter is the headings' own, since a cell in another column may hold one of the others.
  const headingLine = text.split(/\r\n|\n|\r/, line)[line - 1];
  const delimiter = DELIMITERS.find((each) => headingLine.replace(/"[^"]*"/g, '').includes(each)) ?? DELIMITERS;
  const table = rowsOf(text, delimiter).filter((row) => row[0].line >= line);
  const column = table[0].findIndex(isHeading);
  if (column < 0) refuse(`Line ${line} has more than one kind of delimiter`);
  const width = table[0].length;
  const extra = table.flatMap((row) => row.slice(width)).find((cell) => cell.text);
  if (extra && (width === 1 || column > 0)) refuse('is under no heading, so the columns may have slipped', extra);
  return table.flatMap((row) => row[column] ?? []).filter((cell) => !isHeading(cell));
}

/** Refuses what a spreadsheet has done to codes that it took for numbers or dates, and a title or a total among them. */
function checkCodes(cells: Cell[]): void {
  const asText = 'Format the column as text, paste the codes in again and save';
  const isDigits = ({ text }: Cell) => /^\d+$/.test(text);
  const isWord = ({ text }: Cell) => /^\p{L}+$/u.test(text);
  for (const cell of cells) {
    if (/^\d([.,]\d+)?e\+\d+$/i.test(cell.text)) refuse(`is a number that has lost digits. ${asText}`, cell);
    if (!CODE.test(cell.text)) refuse('is not a code, which has 4 to 64 letters, digits, - and _', cell);
  }
  const longest = cells.reduce((most, { text }) => Math.max(most, text.length), 0);
  const short = cells.every(isDigits) && cells.find(({ text }) => text.length < longest);
  if (short) refuse(`is shorter than the others, and may have lost its leading zeros. ${asText}`, short);
  const isOdd = (cell: Cell) =>
    isWord(cell) &&
    cells.every((other) => other === cell || (!isWord(other) && other.text.length !== cell.text.length));
  const odd = cells.length > 1 && [cells[0], cells[cells.length - 1]].find(isOdd);
  if (odd) refuse('looks like a heading or a total. Call the heading "code", and delete a total', odd);

  const spellings = new Map<string, Cell>();
  for (const cell of cells) {
    const twin = spellings.get(keyOf(cell.text)) ?? cell;
    if (twin.text !== cell.text) refuse(`differs from line ${twin.line} only in letter case or dashes`, cell);
    spellings.set(keyOf(cell.text), twin);
  }
}

/** Throws a `Refusal` that names the line of the first mistake. */
export function readCodeFile(bytes: Uint8Array): string[] {
  const text = new TextDecoder().decode(bytes);
  if (text.includes('\0')) refuse('The file must be saved as "CSV UTF-8", and not as a workbook or as UTF-16');
  const cells = columnOf(text).filter((cell) => cell.text);
  if (!cells.length) refuse('The file has no codes');
  checkCodes(cells);
  return cells.map((cell) => cell.text);
}

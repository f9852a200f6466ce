import { parse, printParseErrorCode, visit } from 'jsonc-parser';
import { SetupError } from '../errors.js';

const LENIENT = { allowTrailingComma: true };

/** JSON, with the comments and trailing commas that people put in a file that they edit. */
export function parseJson(file: string, text: string): unknown {
  if (/[\0\ufffd]/.test(text)) throw new SetupError(`${file} must be saved as UTF-8`);
  const refuse = (line: number, column: number, problem: string) => {
    throw new SetupError(`${file}, line ${line + 1}, column ${column + 1}: ${problem}`);
  };
  const keys: Set<string>[] = [];
  visit(
    text,
    {
      onObjectBegin: () => void keys.push(new Set()),
      onObjectEnd: () => void keys.pop(),
      onObjectProperty(key, _offset, _length, line, column) {
        if (key === '__proto__') refuse(line, column, `"${key}" cannot be a name`);
        if (keys.at(-1)?.has(key)) refuse(line, column, `"${key}" is given twice`);
        keys.at(-1)?.add(key);
      },
      onError(code, offset, length, line, column) {
        const problem = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        const found = length ? text.slice(offset, offset + Math.min(length, 30)) : 'the end';
        refuse(line, column, `this is not JSON (${problem.toLowerCase()} at ${found})`);
      },
    },
    LENIENT,
  );
  return parse(text, [], LENIENT);
}

import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { HueboxError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { grouped, quote } from './text.ts';

const FAULTS: Readonly<Record<string, string>> = {
  InvalidSymbol: 'text needs straight double quotes round it',
  PropertyNameExpected: 'a name in double quotes should be here',
  ValueExpected: 'a value should be here',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'the file should end here',
  UnexpectedEndOfString: 'a closing quote is missing',
};

function faultOf(code: ParseErrorCode): string {
  return FAULTS[printParseErrorCode(code)] ?? 'this character does not belong here';
}

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw new HueboxError(`The file is larger than the limit of ${grouped(LIMITS.fileBytes)} bytes.`);
  }
}

/** JSON starts with an ASCII character, so UTF-16 shows in the first two bytes even without its mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** The text of a file, however an editor saved it. */
export function decodeFile(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new HueboxError('The file is not text in UTF-8 or UTF-16. Save it as UTF-8.');
  }
}

/** Reads JSON as people write it, with comments and trailing commas, and names the place of a fault. */
export function parseJson(source: string): unknown {
  checkFileSize(source.length);
  const text = source.replace(/^\ufeff/, '');
  if (text.trim() === '') throw new HueboxError('The file is empty.');

  const top: unknown[] = [];
  const open: object[] = [top];
  let key = '';
  const fail = (why: string, line: number, column: number): never => {
    throw new HueboxError(`Broken JSON at line ${line + 1}, column ${column + 1}: ${why}.`);
  };
  const add = (value: unknown): void => {
    const parent = open.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    else if (key !== '__proto__') (parent as Record<string, unknown>)[key] = value;
    // Assigning it would set the prototype.
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  };
  let containers = 0;
  const begin = (container: object, line: number, column: number): void => {
    if (open.length > LIMITS.nesting) fail(`it nests deeper than the limit of ${LIMITS.nesting}`, line, column);
    if (++containers > LIMITS.moves) fail(`it has over ${grouped(LIMITS.moves)} lists and objects`, line, column);
    add(container);
    open.push(container);
  };

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin({}, line, column),
      onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty: (name, _offset, _length, line, column) => {
        if (Object.hasOwn(open.at(-1) ?? {}, name)) fail(`${quote(name)} is given twice`, line, column);
        key = name;
      },
      onError: (code: ParseErrorCode, _offset, _length, line, column) =>
        fail(top.length === 0 ? 'the file should start with {' : faultOf(code), line, column),
    },
    { allowTrailingComma: true },
  );
  return top[0];
}

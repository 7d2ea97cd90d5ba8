import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { HueboxError } from './errors.ts';
import { LIMITS } from './limits.ts';
import type { Message } from './message.ts';
import { msg } from './message.ts';
import { quote } from './text.ts';

const SYNTAX_ERRORS: Readonly<Record<string, Message>> = {
  InvalidSymbol: msg('json.needsQuotes'),
  PropertyNameExpected: msg('json.nameExpected'),
  ValueExpected: msg('json.valueExpected'),
  ColonExpected: msg('json.colonExpected'),
  CommaExpected: msg('json.commaExpected'),
  CloseBraceExpected: msg('json.braceExpected'),
  CloseBracketExpected: msg('json.bracketExpected'),
  EndOfFileExpected: msg('json.endExpected'),
  UnexpectedEndOfString: msg('json.quoteExpected'),
};

function syntaxError(code: ParseErrorCode): Message {
  return SYNTAX_ERRORS[printParseErrorCode(code)] ?? msg('json.strayCharacter');
}

export function checkFileSize(bytes: number, limit: number = LIMITS.fileBytes): void {
  if (bytes > limit) throw new HueboxError(msg('file.tooLarge', { limit }));
}

/** JSON starts with an ASCII character, so UTF-16 shows in the first two bytes even without its mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** The text of a file, however an editor saved it. */
export function decodeFile(bytes: Uint8Array, maxBytes: number = LIMITS.fileBytes): string {
  checkFileSize(bytes.length, maxBytes);
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new HueboxError(msg('file.notText'));
  }
}

/** Reads JSON as people write it, with comments and trailing commas, and names the place of a fault. */
export function parseJson(
  source: string,
  maxBytes: number = LIMITS.fileBytes,
  maxDepth: number = LIMITS.nesting,
): unknown {
  checkFileSize(source.length, maxBytes);
  const text = source.replace(/^\ufeff/, '');
  if (text.trim() === '') throw new HueboxError(msg('file.empty'));

  // The scanner needs about 30 bytes for each character in a run of spaces, so a larger limit does not extend to those.
  if (text.length > LIMITS.fileBytes)
    for (const [spaces] of text.matchAll(/[ \t][ \t]+/g)) checkFileSize(spaces.length);

  const top: unknown[] = [];
  const open: object[] = [top];
  let key = '';
  const fail = (cause: Message, line: number, column: number): never => {
    throw new HueboxError(msg('json.broken', { line: line + 1, column: column + 1, cause }));
  };
  const add = (value: unknown): void => {
    const parent = open.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    else if (key !== '__proto__') (parent as Record<string, unknown>)[key] = value;
    // Assigning it would set the prototype.
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  };
  // A larger file may hold more objects and arrays, in proportion.
  const maxContainers = Math.ceil((LIMITS.moves * maxBytes) / LIMITS.fileBytes);
  let containers = 0;
  const begin = (container: object, line: number, column: number): void => {
    if (open.length > maxDepth) fail(msg('json.tooDeep', { limit: maxDepth }), line, column);
    if (++containers > maxContainers) fail(msg('json.tooManyContainers', { limit: maxContainers }), line, column);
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
        if (Object.hasOwn(open.at(-1) ?? {}, name)) fail(msg('json.duplicateKey', { name: quote(name) }), line, column);
        key = name;
      },
      onError: (code: ParseErrorCode, _offset, _length, line, column) =>
        fail(top.length === 0 ? msg('json.objectExpected') : syntaxError(code), line, column),
    },
    { allowTrailingComma: true },
  );
  return top[0];
}

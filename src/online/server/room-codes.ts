import { createHash, randomBytes } from 'node:crypto';
import { range } from '../../core/arrays.ts';
import { CODE_LENGTH, CODE_LETTERS } from '../link.ts';
import type { Requests } from '../protocol.ts';

/** A client that makes more rooms than this with one token and the same fields gets random codes. */
const REPEATABLE_CODES = 8;

/** No letter comes twice, since "TTT" is easily misheard. That leaves 13 million codes. */
function codeFrom(bytes: Buffer): string {
  const letters = [...CODE_LETTERS];
  return range(CODE_LENGTH)
    .flatMap((place) => letters.splice(bytes.readUInt32BE(4 * place) % letters.length, 1))
    .join('');
}

/**
 * The codes to try for a new room. The first follow from the request, with its secret token, so that any process
 * finds the room again if the request is repeated.
 */
export function* codesFor({ options, ...fields }: Requests['create']): Generator<string, never> {
  const request = [fields, options && Object.entries(options).sort()];
  for (const attempt of range(REPEATABLE_CODES)) {
    yield codeFrom(
      createHash('sha256')
        .update(JSON.stringify([attempt, request]))
        .digest(),
    );
  }
  for (;;) yield codeFrom(randomBytes(32));
}

import { LIMITS } from '../core/limits.ts';
import { cutName } from '../core/names.ts';

const MARK = ' (bot)';
/** Space is left for this, so that a twin's number does not cut into the mark. */
const TWIN_NUMBER = ' 10';

/** An outside bot's name in a room. The mark is in the name, so that every screen of every release shows it. */
export function markedAsBot(name: string): string {
  return name.endsWith(MARK) ? name : `${cutName(name, LIMITS.nameLength - MARK.length - TWIN_NUMBER.length)}${MARK}`;
}

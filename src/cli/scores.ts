import { openLibrary } from '../node/library.ts';
import { print } from '../node/output.ts';
import { scoreLines } from '../terminal/score-lines.ts';
import { warnOfNotices } from './session.ts';

export function scores(): void {
  const library = openLibrary();
  warnOfNotices(library);
  print(...scoreLines(library.shelf).map(({ indent, text }) => indent + text));
}

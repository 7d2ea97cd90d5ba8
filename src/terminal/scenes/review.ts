import { findingsOf } from '../../controls/review.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { App, Scene } from '../app.ts';
import { MUTED } from '../screen/style.ts';
import { type Paragraph, reader } from './dialogs.ts';

export function reviewDialog(app: App, record: GameRecord, seats: readonly number[]): Scene {
  let paragraphs: Paragraph[] = [{ text: 'Going through the game…', style: { fg: MUTED } }];
  void findingsOf(app.library.platform.think, record, seats).then((findings) => {
    paragraphs = findings.map(({ text }) => ({ text, bullet: '- ' }));
    app.redraw();
  });
  return reader(app, 'Review, by what you could know at the time', () => paragraphs);
}

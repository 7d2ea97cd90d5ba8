import { t } from '../../../messages/translator.ts';
import type { Medal } from '../../../session/par.ts';
import { addDays } from '../../../storage/daily.ts';
import type { Save } from '../../../storage/saves.ts';
import { type Day, monthOf, WEEK } from '../../shared/colour-match/calendar.ts';
import type { App, Scene } from '../app.ts';
import { middleOf } from '../screen/canvas.ts';
import { ACCENT, GOOD, HIGHLIGHT, LINE, MUTED, PANEL, type Style, TEXT } from '../screen/style.ts';
import { backShortcut, CONFIRM_KEYS, DOWN_KEYS, keyBar, titleBar, UP_KEYS } from '../widgets.ts';

const CELL_WIDTH = 8;
const HEIGHT = 15;
const MEDAL_MARKS: Readonly<Record<Medal, string>> = { bronze: '*', silver: '**', gold: '***' };

function styleOfDay({ result, isFuture }: Day): Partial<Style> {
  if (result) return { fg: result.counts ? GOOD : TEXT, bg: PANEL, bold: result.counts };
  return { fg: isFuture ? LINE : MUTED };
}

/** The daily puzzles by month. Any day up to today can be played. */
export function calendarScene(app: App, play: (save: Save) => void): Scene {
  const { profile } = app;
  let chosen = profile.today;
  const step = (days: number) => () => {
    chosen = addDays(chosen, days);
    if (chosen > profile.today) chosen = profile.today;
  };
  const open = (): void => play(profile.daily(chosen));
  const click = ({ date }: Day): void => {
    if (date === chosen) open();
    chosen = date;
  };
  return {
    draw(frame) {
      const { canvas } = frame;
      const { title, weekdays, offset, days, streak } = monthOf(profile, chosen);
      const area = middleOf({ ...frame.area, y: 1, height: frame.area.height - 2 }, WEEK * CELL_WIDTH, HEIGHT);
      const cell = (place: number): { x: number; width: number } => ({
        x: area.x + (place % WEEK) * CELL_WIDTH,
        width: CELL_WIDTH - 1,
      });
      titleBar(frame, t('daily.calendar'));
      canvas.centred(area, area.y, title, { bold: true });
      for (const [place, name] of weekdays.entries()) canvas.centred(cell(place), area.y + 2, name, { fg: MUTED });
      for (const [index, day] of days.entries()) {
        const rect = { ...cell(offset + index), y: area.y + 3 + Math.floor((offset + index) / WEEK), height: 1 };
        const mark = day.medal ? MEDAL_MARKS[day.medal] : day.result ? '·' : day.isBegun ? '…' : '';
        const text = ` ${String(index + 1).padStart(2)} ${mark}`.padEnd(rect.width);
        canvas.text(rect.x, rect.y, text, day.date === chosen ? HIGHLIGHT : styleOfDay(day));
        if (day.date === chosen) canvas.centred(frame.area, area.y + 10, day.label, { fg: ACCENT });
        if (!day.isFuture) frame.onClick(rect, () => click(day));
      }
      canvas.centred(frame.area, area.y + 12, streak, { fg: GOOD });
      canvas.centred(frame.area, area.y + 13, t('daily.terminal.legend'), { fg: MUTED });
      canvas.centred(frame.area, area.y + 14, t('daily.earlierDays'), { fg: MUTED });
      frame.onKey('left', step(-1));
      frame.onKey('right', step(1));
      frame.onKey(UP_KEYS, step(-WEEK));
      frame.onKey(DOWN_KEYS, step(WEEK));
      frame.onKey('page-up', step(-4 * WEEK));
      frame.onKey('page-down', step(4 * WEEK));
      keyBar(frame, frame.area, frame.area.height - 1, [
        { key: '←↑↓→', label: t('ui.key.choose') },
        { key: 'Enter', keys: CONFIRM_KEYS, label: t('levels.key.play'), run: open },
        backShortcut(() => app.pop()),
      ]);
    },
  };
}

import { at, clamp } from '../../../core/arrays.ts';
import { DIFFICULTIES } from '../../../games/colour-match/levels/level.ts';
import { chapterOf, LEVELS, LEVELS_PER_CHAPTER } from '../../../games/colour-match/levels/list.ts';
import { errorText, t } from '../../../messages/translator.ts';
import { dropIdleTry, findTry, type LevelName, type LevelTry } from '../../../storage/level-tries.ts';
import { levelMap } from '../../shared/colour-match/level-map.ts';
import type { App, Scene } from '../app.ts';
import { middleOf, type Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, HIGHLIGHT, MUTED, PANEL, TEXT } from '../screen/style.ts';
import { alignRight, fit, wrapText } from '../screen/width.ts';
import { backShortcut, CONFIRM_KEYS, DOWN_KEYS, keyBar, titleBar, UP_KEYS } from '../widgets.ts';
import { levelScene } from './level-scene.ts';
import { starText } from './star-text.ts';

const SIZE = { width: 59, height: 16 };
const TILE = { width: 6, height: 2, perRow: 10 };
/** The levels in order, and then the fresh ones as a chapter of their own. */
const NAMES: readonly LevelName[] = [...LEVELS.map((_, index) => index + 1), ...DIFFICULTIES];

/** A list of the chapters, over the levels of the chosen one. `play` makes a level that returns to it. */
export function levelMapScene(app: App): Scene & { play(attempt: LevelTry): Scene } {
  let map = levelMap(app.profile.store);
  let index = (map.next ?? LEVELS.length + 1) - 1;
  let isOpening = false;
  const choose = (wanted: number): void => {
    index = clamp(wanted, 0, NAMES.length - 1);
  };
  const onLeave = (name: LevelName | null): void => choose(name === null ? LEVELS.length : NAMES.indexOf(name));

  async function open(): Promise<void> {
    if (isOpening) return;
    isOpening = true;
    const name = at(NAMES, index);
    if (typeof name === 'string') dropIdleTry(app.profile, name);
    try {
      const attempt = await findTry(app.profile, name);
      if (isOpening) app.push(levelScene(app, attempt, onLeave));
    } catch (error) {
      app.notify(errorText(error));
    }
    isOpening = false;
  }

  function drawTile(frame: Frame, rect: Rect, own: number, lines: readonly string[]): void {
    const style = own === index ? HIGHLIGHT : { fg: TEXT, bg: PANEL };
    frame.canvas.fill(rect, style);
    for (const [row, line] of lines.entries()) {
      frame.canvas.centred(rect, rect.y + row, line, own !== index && row > 0 ? { ...style, fg: ACCENT } : style);
    }
    frame.onClick(rect, () => {
      choose(own);
      void open();
    });
  }

  function drawTiles(frame: Frame, { x, y }: Rect, chapter: number): void {
    for (const [place, { number, stars }] of map.chapters[chapter]?.levels.entries() ?? []) {
      const corner = { x: x + (place % TILE.perRow) * TILE.width, y: y + Math.floor(place / TILE.perRow) * 3 };
      drawTile(frame, { ...corner, width: TILE.width - 1, height: TILE.height }, number - 1, [
        String(number),
        starText(stars),
      ]);
    }
    if (chapter < map.chapters.length) return;
    for (const [place, difficulty] of DIFFICULTIES.entries()) {
      const rect = { x: x + place * 20, y, width: 19, height: 1 };
      drawTile(frame, rect, LEVELS.length + place, [t('levels.difficulty', { difficulty })]);
    }
  }

  return {
    play: (attempt) => levelScene(app, attempt, onLeave),
    draw(frame) {
      const { canvas } = frame;
      const area = middleOf({ ...frame.area, y: 1, height: frame.area.height - 2 }, SIZE.width, SIZE.height);
      const chapter = chapterOf(index + 1) - 1;
      const rows = [...map.chapters, { title: t('levels.oneMore'), idea: t('levels.oneMoreHelp'), stars: '' }];
      titleBar(frame, t('levels.title'), '', map.stars);
      for (const [row, { title, stars }] of rows.entries()) {
        const label = fit(`${row === chapter ? '>' : ' '} ${title}`, 36);
        const end = canvas.text(area.x, area.y + row, label, row === chapter ? { fg: ACCENT, bold: true } : {});
        canvas.text(end, area.y + row, alignRight(stars, area.width - 36), { fg: MUTED });
        frame.onClick({ ...area, y: area.y + row, height: 1 }, () => choose(row * LEVELS_PER_CHAPTER));
      }
      drawTiles(frame, { ...area, y: area.y + rows.length + 1 }, chapter);
      for (const [row, line] of wrapText(at(rows, chapter).idea, area.width).entries()) {
        canvas.centred(area, area.y + rows.length + 7 + row, line, { fg: MUTED });
      }
      frame.onKey('left', () => choose(index - 1));
      frame.onKey('right', () => choose(index + 1));
      frame.onKey(UP_KEYS, () => choose(index - TILE.perRow));
      frame.onKey(DOWN_KEYS, () => choose(index + TILE.perRow));
      frame.onKey('page-up', () => choose(index - LEVELS_PER_CHAPTER));
      frame.onKey('page-down', () => choose(index + LEVELS_PER_CHAPTER));
      keyBar(frame, frame.area, frame.area.height - 1, [
        { key: '←↑↓→', label: t('ui.key.choose') },
        { key: 'Enter', keys: CONFIRM_KEYS, label: t('levels.key.play'), run: () => void open() },
        backShortcut(() => app.pop()),
      ]);
    },
    cover(isCovered) {
      if (!isCovered) map = levelMap(app.profile.store);
    },
    close() {
      isOpening = false;
    },
  };
}

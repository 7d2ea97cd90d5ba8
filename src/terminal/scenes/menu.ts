import { colourMatch } from '../../colour-match/game.ts';
import { CUBE_HUES } from '../../controls/palette.ts';
import { menuTitle, resultOf, variantOf } from '../../controls/summaries.ts';
import { HueboxError } from '../../engine/errors.ts';
import { at } from '../../engine/lists.ts';
import { findGame, GAMES } from '../../games/catalog.ts';
import { lastCard } from '../../last-card/game.ts';
import { calendarDate } from '../../storage/daily.ts';
import type { Save } from '../../storage/saves.ts';
import type { App, Scene } from '../app.ts';
import { type BrowserApp, hasDisplay, openInBrowser, serveBrowserApp } from '../browser.ts';
import { drawCube } from '../colour-match/cubes.ts';
import { drawList } from '../list.ts';
import { scoreLines } from '../score-lines.ts';
import { middleOf, type Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, MUTED, styleOf } from '../screen/style.ts';
import { CONFIRM_KEYS, Focus, keyBar } from '../widgets.ts';
import { reader } from './dialogs.ts';
import { localGameScene } from './local-game.ts';
import { pastGamesScene } from './past-games.ts';
import { setupScene } from './setup.ts';

interface Item {
  readonly label: string;
  readonly detail: string;
  run(): Promise<void> | void;
}

const LOGO = { letters: 'HUEBOX', cube: { width: 7, height: 3 } };

function drawLogo({ canvas }: Frame, area: Rect): void {
  const step = LOGO.cube.width + 1;
  const left = area.x + ((area.width - step * LOGO.letters.length + 1) >> 1);
  for (const [index, letter] of [...LOGO.letters].entries()) {
    const cube = { x: left + index * step, y: area.y, ...LOGO.cube };
    drawCube(canvas, cube, index);
    canvas.centred(cube, area.y + 1, letter, styleOf(at(CUBE_HUES, index)));
  }
  canvas.centred(area, area.y + 4, 'Two colour games', { fg: MUTED });
}

export function menuScene(app: App, pace: number | undefined): Scene {
  const { library } = app;
  const focus = new Focus();
  const unfinished = (): Save[] => GAMES.flatMap((game) => library.current(game) ?? []);
  const play = (save: Save): void => app.push(localGameScene(app, save, { pace }));
  let saves = unfinished();
  let served: BrowserApp | undefined;

  async function showInBrowser(route: string): Promise<void> {
    served ??= await serveBrowserApp();
    const address = new URL(route, served.url).href;
    if (hasDisplay()) void openInBrowser(address);
    const notes = [served.warning, served.server && 'It is served for as long as this menu is open.'];
    const paragraphs = [
      { text: hasDisplay() ? 'Opening your browser at' : 'Open this address in a browser on this computer:' },
      { text: address, style: { fg: ACCENT, bold: true } },
      ...notes.flatMap((text) => (text ? [{ text, style: { fg: MUTED } }] : [])),
    ];
    app.push(reader(app, 'In the browser', () => paragraphs));
  }

  function showScores(): void {
    const paragraphs = scoreLines(library.shelf).map(({ indent, text, isHeading }) => ({
      text,
      bullet: indent,
      style: isHeading ? { fg: ACCENT, bold: true } : {},
    }));
    app.push(reader(app, 'Scores', () => paragraphs));
  }

  function items(): Item[] {
    const online = () => import('../online/entering.ts');
    const puzzle3d = {
      label: 'Colour Match',
      detail: 'the 3D puzzle, in your browser',
      run: () => showInBrowser('#/colour-match'),
    };
    const flatPuzzle = {
      label: hasDisplay() ? 'Colour Match here' : 'Colour Match',
      detail: 'the puzzle, in this terminal',
      run: () => play(library.create(colourMatch)),
    };
    return [
      ...saves.map((save) => ({
        label: `Continue ${findGame(save.game).title}`,
        detail: `${variantOf(save)}, ${resultOf(save)}`,
        run: () => play(library.current(findGame(save.game)) ?? save),
      })),
      {
        label: menuTitle(lastCard),
        detail: 'a new game against three computers',
        run: () => play(library.create(lastCard)),
      },
      ...(hasDisplay() ? [puzzle3d, flatPuzzle] : [flatPuzzle]),
      { label: 'Daily puzzle', detail: calendarDate(library.platform.clock.now()), run: () => play(library.daily()) },
      {
        label: 'Set up Last Card',
        detail: 'official and house rules, seats',
        run: () => app.push(setupScene(app, lastCard, play)),
      },
      {
        label: 'Set up Colour Match',
        detail: 'size, colours, moves, lives',
        run: () => app.push(setupScene(app, colourMatch, play)),
      },
      {
        label: 'Host a room',
        detail: 'friends join from phones or terminals',
        run: async () => (await online()).hostFromMenu(app),
      },
      { label: 'Join a room', detail: "with a friend's link", run: async () => (await online()).joinFromMenu(app) },
      { label: 'Browser version', detail: 'both games, the puzzle in 3D', run: () => showInBrowser('') },
      { label: 'Scores', detail: 'high scores and statistics', run: showScores },
      {
        label: 'Past games',
        detail: 'replay, play on, export, import',
        run: () => app.push(pastGamesScene(app, play)),
      },
    ];
  }

  async function choose({ run }: Item): Promise<void> {
    try {
      await run();
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      app.notify(error.message);
    }
  }

  return {
    draw(frame) {
      const all = items();
      const area = middleOf({ ...frame.area, height: frame.area.height - 1 }, 68, all.length + 6);
      drawLogo(frame, area);
      const rows = all.map((item) => ({ ...item, onClick: () => void choose(item) }));
      drawList(frame, { ...area, y: area.y + 6, height: all.length }, rows, focus, 25);
      keyBar(frame, frame.area, frame.area.height - 1, [
        { key: '↑↓', label: 'choose' },
        { key: 'Enter', keys: CONFIRM_KEYS, label: 'open', run: () => void choose(at(all, focus.index)) },
        { key: 'q', label: 'quit', run: () => app.pop() },
      ]);
    },
    cover(isCovered) {
      if (isCovered) return;
      const before = saves;
      saves = unfinished();
      // After a game has been left, Enter goes back to it.
      const justLeft = saves.findIndex(({ id, date }) => !before.some((old) => old.id === id && old.date === date));
      focus.index = justLeft < 0 ? focus.index + saves.length - before.length : justLeft;
    },
    close: () => void served?.server?.close(),
  };
}

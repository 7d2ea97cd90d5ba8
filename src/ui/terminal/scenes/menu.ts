import { at } from '../../../core/arrays.ts';
import { HueboxError } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { commaList } from '../../../core/message.ts';
import { presetOptions } from '../../../core/options.ts';
import { colourMatch } from '../../../games/colour-match/game.ts';
import { findGame, GAMES } from '../../../games/list.ts';
import { menuTitle } from '../../../messages/game-text.ts';
import { ENGLISH } from '../../../messages/tags.ts';
import { errorText, format, formatDate, t, translator } from '../../../messages/translator.ts';
import type { Save } from '../../../storage/saves.ts';
import { CUBE_HUES } from '../../shared/palette.ts';
import { describeResult, describeVariant } from '../../shared/summaries.ts';
import type { App, Scene } from '../app.ts';
import { type BrowserApp, hasDisplay, openInBrowser, serveBrowserApp } from '../browser.ts';
import { drawCube } from '../cube.ts';
import { terminalGame } from '../games.ts';
import { terminalLanguage } from '../language.ts';
import { scoreLines } from '../score-lines.ts';
import { middleOf, type Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, MUTED, styleOf } from '../screen/style.ts';
import { CONFIRM_KEYS, detailHeight, drawList, Focus, keyBar, labelWidthOf, listWidthOf } from '../widgets.ts';
import { textDialog } from './dialogs.ts';
import { localGameScene } from './local-game.ts';
import { pastGamesScene } from './past-games.ts';
import { setupScene } from './setup.ts';

interface Item {
  readonly label: string;
  readonly detail: string;
  run(): Promise<void> | void;
}

const MIN_WIDTH = { list: 68, label: 25 };
const LOGO = { letters: 'HUEBOX', cube: { width: 7, height: 3 }, heightWithTagline: 6 };

/** Names the reader's language even where English stands in for it, or choosing it would seem to have failed. */
function describeLanguage(chosen: string | undefined): string {
  const { fitsCells, englishName } = terminalLanguage(chosen);
  if (fitsCells || translator().language.tag !== ENGLISH) return t('language.name');
  return format(commaList([englishName, t('terminal.language.plainOnly')]));
}

function drawLogo({ canvas }: Frame, area: Rect): void {
  const step = LOGO.cube.width + 1;
  const left = area.x + ((area.width - step * LOGO.letters.length + 1) >> 1);
  for (const [index, letter] of [...LOGO.letters].entries()) {
    const cube = { x: left + index * step, y: area.y, ...LOGO.cube };
    drawCube(canvas, cube, index);
    canvas.centred(cube, area.y + 1, letter, styleOf(at(CUBE_HUES, index)));
  }
}

export function menuScene(app: App, pace: number | undefined): Scene {
  const { profile } = app;
  const focus = new Focus();
  const unfinished = (): Save[] => GAMES.flatMap((game) => profile.current(game) ?? []);
  const play = (save: Save): void => app.push(localGameScene(app, save, { pace }));
  let saves = unfinished();
  let served: BrowserApp | undefined;

  async function showInBrowser(route: string): Promise<void> {
    served ??= await serveBrowserApp();
    const address = new URL(route, served.url).href;
    if (hasDisplay()) void openInBrowser(address);
    const notes = [served.warning, served.server && t('terminal.browser.servedWhileOpen')];
    const paragraphs = [
      { text: hasDisplay() ? t('terminal.browser.opening') : t('terminal.browser.openAddress') },
      { text: address, style: { fg: ACCENT, bold: true } },
      ...notes.flatMap((text) => (text ? [{ text, style: { fg: MUTED } }] : [])),
    ];
    app.push(textDialog(app, t('terminal.browser.title'), () => paragraphs));
  }

  function showScores(): void {
    const paragraphs = scoreLines(profile.store).map(({ indent, text, isHeading }) => ({
      text,
      bullet: indent,
      style: isHeading ? { fg: ACCENT, bold: true } : {},
    }));
    app.push(textDialog(app, t('ui.scores.title'), () => paragraphs));
  }

  function continueItem(save: Save): Item {
    const game = findGame(save.game);
    return {
      label: t('terminal.menu.continue', { game: game.title }),
      detail: format(commaList([describeVariant(save), describeResult(save)])),
      run: () => play(profile.current(game) ?? save),
    };
  }

  function newGameItems(game: Game): Item[] {
    const { newGame, browser } = terminalGame(game).menu;
    const label = menuTitle(game);
    const inTerminal = { label, detail: format(newGame), run: () => play(profile.create(game)) };
    if (!browser || !hasDisplay()) return [inTerminal];
    return [
      { label, detail: format(browser), run: () => showInBrowser(`#/${game.name}`) },
      { ...inTerminal, label: t('terminal.menu.inTerminal', { game: label }) },
    ];
  }

  function setupItem(game: Game): Item {
    return {
      label: t('ui.menu.setup', { game: game.title }),
      detail: format(terminalGame(game).menu.setup),
      run: () => app.push(setupScene(app, game, play)),
    };
  }

  function items(): Item[] {
    const online = () => import('../online/menu-actions.ts');
    return [
      ...saves.map(continueItem),
      ...GAMES.flatMap(newGameItems),
      {
        label: t('ui.menu.daily'),
        detail: formatDate(profile.today),
        run: () => play(profile.daily()),
      },
      {
        label: t('daily.calendar'),
        detail: t('terminal.menu.calendar.detail'),
        run: async () => app.push((await import('../colour-match/calendar.ts')).calendarScene(app, play)),
      },
      {
        label: t('levels.title'),
        detail: t('terminal.menu.levels.detail'),
        run: async () => app.push((await import('../colour-match/level-map.ts')).levelMapScene(app)),
      },
      {
        label: t('terminal.menu.duel'),
        detail: t('terminal.menu.duel.detail'),
        run: () => play(profile.create(colourMatch, { options: presetOptions(colourMatch.options, 'duel') })),
      },
      ...GAMES.map(setupItem),
      {
        label: t('terminal.menu.host'),
        detail: t('terminal.menu.host.detail'),
        run: async () => (await online()).hostFromMenu(app),
      },
      {
        label: t('ui.join.title'),
        detail: t('terminal.menu.join.detail'),
        run: async () => (await online()).joinFromMenu(app),
      },
      { label: t('terminal.menu.browser'), detail: t('terminal.menu.browser.detail'), run: () => showInBrowser('') },
      { label: t('ui.scores.title'), detail: t('terminal.menu.scores.detail'), run: showScores },
      {
        label: t('ui.pastGames.title'),
        detail: t('terminal.menu.pastGames.detail'),
        run: () => app.push(pastGamesScene(app, play)),
      },
      {
        label: t('language.title'),
        detail: describeLanguage(app.profile.settings.language),
        run: async () => app.push((await import('./language.ts')).languageDialog(app)),
      },
    ];
  }

  async function choose({ run }: Item): Promise<void> {
    try {
      await run();
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      app.notify(errorText(error));
    }
  }

  return {
    draw(frame) {
      const all = items();
      const within = { ...frame.area, height: frame.area.height - 1 };
      const labelWidth = labelWidthOf(all, MIN_WIDTH.label);
      const width = Math.min(Math.max(MIN_WIDTH.list, listWidthOf(all, labelWidth)), within.width);
      const listHeight = all.length + detailHeight(all, width, labelWidth);
      const hasTagline = listHeight + LOGO.heightWithTagline <= within.height;
      const hasLogo = listHeight + LOGO.cube.height + 1 <= within.height;
      const top = hasTagline ? LOGO.heightWithTagline : hasLogo ? LOGO.cube.height + 1 : 0;
      const area = middleOf(within, width, top + listHeight);
      if (hasLogo) drawLogo(frame, area);
      if (hasTagline) frame.canvas.centred(area, area.y + 4, t('terminal.menu.tagline'), { fg: MUTED });
      const rows = all.map((item) => ({ ...item, onClick: () => void choose(item) }));
      drawList(frame, { ...area, y: area.y + top, height: area.height - top }, rows, focus, labelWidth);
      keyBar(frame, frame.area, frame.area.height - 1, [
        { key: '↑↓', label: t('ui.key.choose') },
        {
          key: 'Enter',
          keys: CONFIRM_KEYS,
          label: t('terminal.key.open'),
          run: () => void choose(at(all, focus.index)),
        },
        { key: 'q', label: t('terminal.key.quit'), run: () => app.pop() },
      ]);
    },
    cover(isCovered) {
      if (isCovered) return;
      const before = saves;
      saves = unfinished();
      // Focus the Continue item of the game that was just left.
      const justLeft = saves.findIndex(({ id, date }) => !before.some((old) => old.id === id && old.date === date));
      focus.index = justLeft < 0 ? focus.index + saves.length - before.length : justLeft;
    },
    close: () => void served?.server?.close(),
  };
}

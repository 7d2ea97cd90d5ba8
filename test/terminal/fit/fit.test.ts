// Tours every full screen in every language, and fails where the program's own text is cut or drawn over.
// The stand-ins come first, because they replace modules that the other imports use.
import './stand-ins.ts';
import { describe, expect, test } from 'vitest';
import { MUTED } from '../../../src/ui/terminal/screen/style.ts';
import { wrapText } from '../../../src/ui/terminal/screen/width.ts';
import { drawList, Focus, panel } from '../../../src/ui/terminal/widgets.ts';
import { TAGS } from '../../support/languages.ts';
import { cardRecord, fileWith } from '../../support/records.ts';
import { openTerminal } from '../../support/terminal.ts';
import { play, TOURS } from './tours.ts';
import { openWindow } from './window.ts';

const SMALLEST = [60, 18];
const USUAL = [80, 24];

describe.each(TAGS)('%s', (tag) => {
  describe.each([SMALLEST, USUAL])('in %ix%i', (...size) => {
    test.each(Object.entries(TOURS))('%s', async (_, tour) => {
      const window = await openWindow(tag, size);
      await tour(window);
      expect([...window.problems.keys()], [...window.problems.values()][0]).toEqual([]);
    });
  });

  test('a real terminal shows the frame that is inspected', async () => {
    const record = cardRecord('You Iris* Jasper*', 'r1 rskip wild | y2 | y3 y4', { preset: 'official' });
    const [cols, rows] = SMALLEST;
    const terminal = openTerminal(['uno', '--load', fileWith(record), '--lang', tag], { cols, rows });
    const window = await openWindow(tag, SMALLEST);
    await play(window, record);
    const shown = () => window.screen.replace(/ +$/gm, '');
    await expect.poll(() => terminal.text()).toBe(shown());
    terminal.press('?');
    await window.press('?');
    await expect.poll(() => terminal.text()).toBe(shown());
  });
});

const LONG = 'Spielstand wiederherstellen';
const inPanel = (x: number, y: number) => (frame) => {
  const inside = panel(frame, '', 30, 1);
  frame.canvas.text(inside.x + x, inside.y + y, LONG);
};

test.each([
  ['cut to', ({ canvas }) => canvas.centred({ x: 0, width: 20 }, 0, LONG)],
  ['off the screen', ({ canvas }) => canvas.text(56, 0, 'ルール')],
  ['off the screen', ({ canvas }) => canvas.text(0, 18, LONG)],
  ['over a border', inPanel(5, 0)],
  ['over a border', inPanel(0, 1)],
  ['is under', ({ canvas }) => canvas.text(canvas.text(0, 0, LONG) - 1, 0, '7', { fg: MUTED })],
  ['is under', ({ canvas }) => [canvas.text(0, 1, LONG), canvas.box({ x: 9, y: 0, width: 20, height: 3 }, {})]],
  ['lines are missing', ({ canvas }) => canvas.text(0, 0, wrapText(LONG, 20)[0])],
  [
    'nowhere whole',
    (frame) => drawList(frame, { ...frame.area, height: 1 }, [{ label: 'a', detail: LONG }], new Focus(), 40),
  ],
])('a screen that is wrong fails with "%s"', async (problem, draw) => {
  const window = await openWindow('de', SMALLEST);
  await window.open({ draw });
  expect([...window.problems.keys()]).toEqual([expect.stringContaining(problem)]);
});

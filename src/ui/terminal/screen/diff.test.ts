import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENTER_FULL_SCREEN } from './ansi.ts';
import { Canvas } from './canvas.ts';
import { Differ } from './diff.ts';
import { ACCENT, ALERT, PANEL } from './style.ts';

const [WIDTH, HEIGHT] = [12, 3];
const colours = fc.constantFrom(ACCENT, ALERT, PANEL);
const drawCall = fc.tuple(
  fc.integer({ min: -2, max: WIDTH }),
  fc.integer({ min: -1, max: HEIGHT }),
  fc.string({ unit: fc.constantFrom(...'ab ▀金\x1b\n\u0301'), maxLength: 6 }),
  fc.record({ fg: colours, bg: colours }),
);

function canvasOf(drawCalls) {
  const canvas = new Canvas(WIDTH, HEIGHT);
  for (const one of drawCalls) canvas.text(...one);
  return canvas;
}

test('after any sequence of frames, a terminal emulator matches the last canvas in every cell', async () => {
  const matchesCanvas = fc.asyncProperty(
    fc.array(fc.array(drawCall), { minLength: 1, maxLength: 4 }),
    async (frames) => {
      const terminal = new xterm.Terminal({ cols: WIDTH, rows: HEIGHT, allowProposedApi: true });
      const differ = new Differ(3);
      const canvases = frames.map(canvasOf);
      const output = canvases.map((canvas) => differ.update(canvas)).join('');
      await new Promise((resolve) => terminal.write(ENTER_FULL_SCREEN + output, resolve));
      const { characters, styles } = canvases.at(-1);
      const shown = characters.map((_, index) => {
        const cell = terminal.buffer.active.getLine(Math.floor(index / WIDTH)).getCell(index % WIDTH);
        return [cell.getChars(), cell.getBgColor()];
      });
      const rgbOf = ({ rgb: [red, green, blue] }) => (red << 16) | (green << 8) | blue;
      expect(shown).toEqual(characters.map((character, index) => [character, rgbOf(styles[index].bg)]));
    },
  );
  await fc.assert(matchesCanvas, { seed: 1, numRuns: 200 });
});

test('an unchanged frame writes nothing', () => {
  const differ = new Differ(3);
  differ.update(canvasOf([[0, 0, 'same']]));
  expect(differ.update(canvasOf([[0, 0, 'same']]))).toBe('');
});

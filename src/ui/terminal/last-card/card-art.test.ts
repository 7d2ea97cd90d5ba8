import { expect, test } from 'vitest';
import { KINDS } from '../../../games/last-card/rules/cards.ts';
import { Canvas } from '../screen/canvas.ts';
import { CARD, chipOf, drawCard } from './card-art.ts';

test.each([9, 7, 5, 3, 2])('no two cards look alike without colour at a width of %i', (width) => {
  const faces = KINDS.map((card) => {
    const canvas = new Canvas(width, CARD.height);
    drawCard(canvas, 0, 0, card, width);
    return canvas.characters.join('');
  });
  expect(new Set(faces).size).toBe(KINDS.length);
  expect(faces.join('')).not.toContain('…');
});

test('no two chips look alike', () => {
  expect(new Set(KINDS.map(chipOf)).size).toBe(KINDS.length);
});

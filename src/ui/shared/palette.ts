import type { Colour } from '../../games/last-card/rules/cards.ts';

export type Shape = 'triangle' | 'circle' | 'star' | 'square' | 'heart' | 'diamond' | 'crescent';

/** Colour is never the only signal: each has a shape in the browser, and a letter in the terminal. */
export interface Hue {
  readonly hex: string;
  /** The colour of text and shapes on it. */
  readonly ink: '#000000' | '#FFFFFF';
  readonly shape: Shape;
  readonly letter: string;
}

/** Red, green and blue, each from 0 to 255. */
export function channelsOf(hex: string): [number, number, number] {
  const channel = (from: number): number => Number.parseInt(hex.slice(from, from + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

export const BACKGROUND = '#14171F';

const RED: Hue = { hex: '#D7263D', ink: '#FFFFFF', shape: 'triangle', letter: 'R' };
const YELLOW: Hue = { hex: '#F0E442', ink: '#000000', shape: 'star', letter: 'Y' };
const BLUE: Hue = { hex: '#0072B2', ink: '#FFFFFF', shape: 'square', letter: 'B' };
const GREEN: Hue = { hex: '#009E73', ink: '#000000', shape: 'diamond', letter: 'G' };

/** Okabe and Ito's colours for colour blindness, with a true red. In the order of `LETTERS`. */
export const CUBE_HUES: readonly Hue[] = [
  RED,
  { hex: '#56B4E9', ink: '#000000', shape: 'circle', letter: 'S' },
  YELLOW,
  BLUE,
  { hex: '#CC79A7', ink: '#000000', shape: 'heart', letter: 'P' },
  GREEN,
  { hex: '#F2F2F2', ink: '#000000', shape: 'crescent', letter: 'W' },
];

export const STONE_HEX = '#7A7F8A';

export const CARD_HUES: Readonly<Record<Colour, Hue>> = {
  red: RED,
  green: GREEN,
  blue: BLUE,
  yellow: YELLOW,
};

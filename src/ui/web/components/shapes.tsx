import type { JSX } from 'preact';
import type { Hue, Shape } from '../../shared/palette.ts';

/** Paths in a 100 by 100 view box, used in SVG and in the 3D board's texture. */
export const SHAPE_PATHS: Readonly<Record<Shape, string>> = {
  triangle: 'M50 6L98 88H2z',
  circle: 'M50 7a43 43 0 1 0 0 86 43 43 0 0 0 0-86z',
  star: 'M50 2l14 32 35 3-26 24 8 34-31-18-31 18 8-34L1 37l35-3z',
  square: 'M11 11h78v78H11z',
  heart: 'M50 93C18 68 3 52 3 33 3 6 40 0 50 26 60 0 97 6 97 33c0 19-15 35-47 60z',
  diamond: 'M50 0l42 50-42 50L8 50z',
  crescent: 'M60 5a46 46 0 1 0 33 64A38 38 0 0 1 60 5z',
};

/** The shape that identifies a colour, filled with `currentColor`. */
export function ShapeMark({ shape }: { shape: Shape }): JSX.Element {
  return (
    <svg class="shape" viewBox="0 0 100 100" aria-hidden="true">
      <path d={SHAPE_PATHS[shape]} />
    </svg>
  );
}

/** The custom properties for an element's background and foreground. */
export function hueStyle({ hex, ink }: Pick<Hue, 'hex' | 'ink'>): Record<string, string> {
  return { '--hue': hex, '--ink': ink };
}

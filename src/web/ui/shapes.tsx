import type { JSX } from 'preact';
import type { Hue, Shape } from '../../controls/palette.ts';

/** Outlines on a square of 100, for SVG and for the 3D board's texture alike. */
export const SHAPE_PATHS: Readonly<Record<Shape, string>> = {
  triangle: 'M50 6L98 88H2z',
  circle: 'M50 7a43 43 0 1 0 0 86 43 43 0 0 0 0-86z',
  star: 'M50 2l14 32 35 3-26 24 8 34-31-18-31 18 8-34L1 37l35-3z',
  square: 'M11 11h78v78H11z',
  heart: 'M50 93C18 68 3 52 3 33 3 6 40 0 50 26 60 0 97 6 97 33c0 19-15 35-47 60z',
  plus: 'M35 5h30v30h30v30H65v30H35V65H5V35h30z',
  crescent: 'M60 5a46 46 0 1 0 33 64A38 38 0 0 1 60 5z',
};

/** A colour's shape by itself, in the colour of the text. */
export function ShapeMark({ shape }: { shape: Shape }): JSX.Element {
  return (
    <svg class="shape" viewBox="0 0 100 100" aria-hidden="true">
      <path d={SHAPE_PATHS[shape]} />
    </svg>
  );
}

/** A colour as the background of an element. */
export function paintedIn({ hex, ink }: Pick<Hue, 'hex' | 'ink'>): Record<string, string> {
  return { '--hue': hex, '--ink': ink };
}

/** A cube seen from a little above and to the right, as those of the wall are. */
export function CubeArt({ hue: { hex, ink, shape } }: { hue: Hue }): JSX.Element {
  return (
    <svg class="cube-art" viewBox="0 0 100 100" aria-hidden="true">
      <path d="M6 22L22 6h72v72L78 94H6z" fill={hex} stroke={hex} stroke-width="8" stroke-linejoin="round" />
      <path d="M3 20L20 3q1-1 3-1h71l3 1-17 17z" fill="#fff" opacity="0.38" />
      <path d="M80 20L97 3l1 3v71q0 2-1 3L80 97z" opacity="0.32" />
      <path d={SHAPE_PATHS[shape]} fill={ink} opacity="0.82" transform="translate(21 39) scale(.4)" />
    </svg>
  );
}

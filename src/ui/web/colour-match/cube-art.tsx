import './cube-art.css';
import type { JSX } from 'preact';
import { at } from '../../../core/arrays.ts';
import { msg } from '../../../core/message.ts';
import { CUBE_HUES, type Hue } from '../../shared/palette.ts';
import { SHAPE_PATHS } from '../components/shapes.tsx';
import type { HomeTile } from '../play/game-ui.ts';

/** A cube seen from above and to the right, like those of the 3D board. */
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

/** Colour indices, bottom row first, so that each cube covers the top and the side of those before it. */
const COVER_CUBES = [3, 0, 0, 5, 2, 1, 2, 0, 4, 4, 5, 2, 1, 1, 3];

function TileArt(): JSX.Element {
  return (
    <div class="art cubes-art">
      {COVER_CUBES.map((colour, index) => (
        <span key={index} style={{ '--column': (index % 5) - 2, '--row': Math.floor(index / 5) }}>
          <CubeArt hue={at(CUBE_HUES, colour)} />
        </span>
      ))}
    </div>
  );
}

export const tile: HomeTile = { blurb: msg('colourMatch.web.blurb'), Art: TileArt };

import type { JSX } from 'preact';
import { CUBE_HUES } from '../../controls/palette.ts';
import { at } from '../../engine/lists.ts';
import { CubeArt } from '../ui/shapes.tsx';

/** Bottom row first, so that each cube covers the top and the side of those before it. */
const ART = [3, 0, 0, 5, 2, 1, 2, 0, 4, 4, 5, 2, 1, 1, 3];

function Art(): JSX.Element {
  return (
    <div class="art wall-art">
      {ART.map((colour, index) => (
        <span key={index} style={{ '--column': (index % 5) - 2, '--row': Math.floor(index / 5) }}>
          <CubeArt hue={at(CUBE_HUES, colour)} />
        </span>
      ))}
    </div>
  );
}

export const colourMatchCover = { blurb: 'Paint one cube, and clear the group.', Art };

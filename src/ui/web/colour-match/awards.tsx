// Stars and medals. Both are pictures only: the text beside them says the same.

import './awards.css';
import type { JSX } from 'preact';
import { range } from '../../../core/arrays.ts';
import { MAX_STARS } from '../../../games/colour-match/levels/level.ts';
import type { Medal } from '../../../session/par.ts';
import { ShapeMark } from '../components/shapes.tsx';

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" aria-hidden="true">
      {range(MAX_STARS).map((star) => (
        <span key={star} class={star < count ? 'earned' : undefined}>
          <ShapeMark shape="star" />
        </span>
      ))}
    </span>
  );
}

export function MedalMark({ medal }: { medal: Medal }): JSX.Element {
  return <span class="medal" data-medal={medal} aria-hidden="true" />;
}

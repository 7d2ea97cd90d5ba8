import type { JSX } from 'preact';
import { cardOf } from '../../last-card/cards.ts';
import { CardFace } from './card-art.tsx';

function Art(): JSX.Element {
  return (
    <div class="art fan-art">
      {['r7', 'yskip', 'wild', 'g+2', 'b3'].map((code, index) => (
        <span key={code} style={{ '--place': index - 2 }}>
          <CardFace card={cardOf(code)} />
        </span>
      ))}
    </div>
  );
}

export const lastCardCover = { blurb: 'Match by colour or number, and go out first.', Art };

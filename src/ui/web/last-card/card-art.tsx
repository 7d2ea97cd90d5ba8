import './cards.css';
import type { JSX } from 'preact';
import { commaList, msg } from '../../../core/message.ts';
import { type Card, cardName, cardOf } from '../../../games/last-card/rules/cards.ts';
import { format } from '../../../messages/translator.ts';
import { CARD_HUES, type Hue } from '../../shared/palette.ts';
import { hueStyle } from '../components/shapes.tsx';
import type { HomeTile } from '../play/game-ui.ts';
import { FaceDrawing } from './faces.tsx';

const WILD: Pick<Hue, 'hex' | 'ink'> = { hex: '#262B3D', ink: '#FFFFFF' };

export function CardFace({ card: { colour, face } }: { card: Card }): JSX.Element {
  const hue = colour && CARD_HUES[colour];
  return (
    <svg class="card" viewBox="0 0 100 144" aria-hidden="true" style={hueStyle(hue ?? WILD)}>
      <rect class="edge" width="100" height="144" rx="11" />
      <rect class="body" x="3.5" y="3.5" width="93" height="137" rx="8" />
      <path class="sheen" d="M96.5 40v92.5q0 8-8 8H14z" />
      <FaceDrawing face={face} hue={hue} />
    </svg>
  );
}

export function CardBack(): JSX.Element {
  return (
    <svg class="card back" viewBox="0 0 100 144" aria-hidden="true">
      <rect class="edge" width="100" height="144" rx="11" />
      <rect class="body" x="3.5" y="3.5" width="93" height="137" rx="8" />
      <rect class="frame" x="12" y="12" width="76" height="120" rx="4" />
      <path d="M50 46l22 12.5L50 71 28 58.5z" fill={CARD_HUES.yellow.hex} />
      <path d="M27 61.5L48.5 74v25L27 86.5z" fill={CARD_HUES.red.hex} />
      <path d="M73 61.5L51.5 74v25L73 86.5z" fill={CARD_HUES.green.hex} />
    </svg>
  );
}

/** Small cards side by side, as on a score sheet. */
export function CardRow({ cards }: { cards: readonly Card[] }): JSX.Element {
  return (
    <span class="card-row" role="img" aria-label={format(commaList(cards.map(cardName)))}>
      {cards.map((card, index) => (
        <CardFace key={index} card={card} />
      ))}
    </span>
  );
}

function TileArt(): JSX.Element {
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

export const tile: HomeTile = { blurb: msg('lastCard.web.blurb'), Art: TileArt };

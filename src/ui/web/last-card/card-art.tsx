import './cards.css';
import type { JSX } from 'preact';
import { commaList, msg } from '../../../core/message.ts';
import { type Card, COLOURS, cardName, cardOf } from '../../../games/last-card/rules/cards.ts';
import { format } from '../../../messages/translator.ts';
import { CARD_HUES, type Hue } from '../../shared/palette.ts';
import { hueStyle, SHAPE_PATHS } from '../components/shapes.tsx';
import type { HomeTile } from '../play/game-ui.ts';
import { Glyph } from './glyphs.tsx';

const WILD: Pick<Hue, 'hex' | 'ink'> = { hex: '#262B3D', ink: '#FFFFFF' };

function ShapeAt({ hue, x, y, size }: { hue: Hue; x: number; y: number; size: number }): JSX.Element {
  return (
    <path d={SHAPE_PATHS[hue.shape]} transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`} />
  );
}

/** The four colours in a square, each as its shape. */
function FourColours({ y, size }: { y: number; size: number }): JSX.Element {
  const offset = (isSecond: boolean): number => (isSecond ? 0.58 : -0.58) * size;
  return (
    <>
      {COLOURS.map((colour, index) => (
        <g key={colour} fill={CARD_HUES[colour].hex}>
          <ShapeAt hue={CARD_HUES[colour]} x={50 + offset(index % 2 === 1)} y={y + offset(index > 1)} size={size} />
        </g>
      ))}
    </>
  );
}

/** The top left corner repeats the face and the colour's shape, since only that corner shows in a fanned hand. */
export function CardFace({ card: { colour, face } }: { card: Card }): JSX.Element {
  const hue = colour && CARD_HUES[colour];
  return (
    <svg class="card" viewBox="0 0 100 144" aria-hidden="true" style={hueStyle(hue ?? WILD)}>
      <rect class="edge" width="100" height="144" rx="11" />
      <rect class="body" x="3.5" y="3.5" width="93" height="137" rx="8" />
      <path class="sheen" d="M96.5 40v92.5q0 8-8 8H14z" />
      <Glyph face={face} x={22} y={22} scale={0.44} />
      {hue && <ShapeAt hue={hue} x={22} y={48} size={17} />}
      {hue && <ShapeAt hue={hue} x={80} y={124} size={17} />}
      {hue && <Glyph face={face} x={56} y={82} scale={1} />}
      {face === 'wild' && <FourColours y={80} size={29} />}
      {face === '+4' && <Glyph face={face} x={52} y={62} scale={0.9} />}
      {face === '+4' && <FourColours y={108} size={18} />}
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

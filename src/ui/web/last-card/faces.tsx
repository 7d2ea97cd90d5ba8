// The drawing of each face, in a card's 100 by 144 view box.
import type { ComponentChildren, JSX } from 'preact';
import { COLOURS, type Face } from '../../../games/last-card/rules/cards.ts';
import { CARD_HUES, type Hue } from '../../shared/palette.ts';
import { SHAPE_PATHS } from '../components/shapes.tsx';

/** Stroke paths centred on the origin and 48 high. Paths, unlike text, do not depend on the device's fonts. */
const STROKES = {
  0: 'M-15-9a15 15 0 0 1 30 0v18a15 15 0 0 1-30 0z',
  1: 'M-10-14L4-24v48',
  2: 'M-14-12c2-17 28-16 28 1C14 0-4 10-15 24h30',
  3: 'M-13-16C-6-29 14-25 13-12 13-5 6-1-2-1 8-1 15 3 15 11 15 27-9 28-15 15',
  4: 'M9 24v-48L-17 11h35',
  5: 'M12-24h-22l-3 22C0-11 15-4 15 9 15 26-7 29-14 16',
  6: 'M5-24L-13 1.5M0-6a15 15 0 1 0 0 30 15 15 0 0 0 0-30',
  7: 'M-15-24h30L-6 24',
  8: 'M0-24c-17 0-17 22 0 22s17-22 0-22M0-2c-20 0-20 26 0 26S20-2 0-2',
  9: 'M-5 24L13-1.5M0-24a15 15 0 1 0 0 30 15 15 0 0 0 0-30',
  plusTen: 'M-32 0h16M-24-8v16M-10-15l7-6v42M12-10a11 11 0 0 1 22 0v20a11 11 0 0 1-22 0z',
  barredCircle: 'M0-23a23 23 0 1 0 0 46 23 23 0 0 0 0-46M-15 15l30-30',
  leftAndRight: 'M-20-14h40M9-25l12 11L9-3M20 14h-40M-9 3l-12 11 12 11',
  upAndDown: 'M-15 24v-47M-27-11l12-13 12 13M15-24v47M3 11l12 13 12-13',
  letterW: 'M-25-20l12 42L0-12l13 34 12-42',
  intoTray: 'M0-26V7M-13-5L0 8l13-13M-26 10v15h52V10',
  loop: 'M22 10A24 24 0 1 1 21-12M24-28v18H6',
  crossing: 'M-28-15C-4-15-4 15 26 15M-28 15C-4 15-4-15 26-15M18-26l11 11L18-5M18 5l11 10-11 11',
  wheel: 'M0-25a25 25 0 1 0 0 50 25 25 0 0 0 0-50M0-25v50M-25 0h50',
} as const;

interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scale?: number;
  /** In degrees. */
  readonly turn?: number;
}

/** Puts a drawing's origin at `x` and `y`. */
function At({ x, y, scale = 1, turn = 0, children }: Placement & { children: ComponentChildren }): JSX.Element {
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}>{children}</g>;
}

function ShapeAt({ hue, x, y, size }: { hue: Hue; x: number; y: number; size: number }): JSX.Element {
  return (
    <path d={SHAPE_PATHS[hue.shape]} transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`} />
  );
}

function glyph(path: string, weight = 10): JSX.Element {
  return <path class="glyph" d={path} stroke-width={weight} />;
}

function plus(digit: string): JSX.Element {
  return (
    <At x={15} y={0} scale={0.85}>
      {glyph(`M-50 0h24M-38-12v24${digit}`)}
    </At>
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

/** A small card with the shape of its colour. */
function SmallCard({ hue, ...placement }: Placement & { hue: Hue }): JSX.Element {
  return (
    <At {...placement}>
      <rect x="-12" y="-17" width="24" height="34" rx="4" fill={hue.hex} stroke="var(--ink)" stroke-width="2.5" />
      <g fill={hue.ink}>
        <ShapeAt hue={hue} x={0} y={0} size={13} />
      </g>
    </At>
  );
}

function Fan({ hues, ...placement }: Placement & { hues: readonly Hue[] }): JSX.Element {
  return (
    <At {...placement}>
      {hues.map((hue, index) => {
        const place = index - (hues.length - 1) / 2;
        return <SmallCard key={index} hue={hue} x={place * 17} y={place * place * 2.2} turn={place * 13} />;
      })}
    </At>
  );
}

/** A wheel with a quarter in each colour, under a pointer. */
function Wheel(): JSX.Element {
  return (
    <At x={52} y={90}>
      {COLOURS.map((colour, index) => (
        <At key={colour} x={0} y={0} turn={index * 90 + 20}>
          <path d="M0 0v-35a35 35 0 0 1 35 35z" fill={CARD_HUES[colour].hex} stroke="var(--ink)" stroke-width="3" />
          <g fill={CARD_HUES[colour].ink}>
            <ShapeAt hue={CARD_HUES[colour]} x={15} y={-15} size={14} />
          </g>
        </At>
      ))}
      <circle r="6" />
      <path d="M-9-47H9L0-28z" stroke="var(--hue)" stroke-width="2" />
    </At>
  );
}

interface FaceArt {
  /** Stands in the corner and, unless there is a `picture`, in the middle. */
  readonly symbol: JSX.Element;
  /** Stands under the corner's symbol on a wild card, where a coloured card has its shape. */
  readonly secondSymbol?: JSX.Element;
  /** `hues` holds the card's colour, or all four for a wild card. */
  picture?(hues: readonly Hue[]): JSX.Element;
}

/** A symbol over a fan of the four colours. */
function overFan(symbol: JSX.Element): FaceArt {
  return {
    symbol,
    picture: (hues) => (
      <>
        <At x={56} y={66} scale={0.78}>
          {symbol}
        </At>
        <Fan hues={hues} x={50} y={112} scale={0.95} />
      </>
    ),
  };
}

const FACES: Readonly<Record<Face, FaceArt>> = {
  0: { symbol: glyph(STROKES[0]) },
  1: { symbol: glyph(STROKES[1]) },
  2: { symbol: glyph(STROKES[2]) },
  3: { symbol: glyph(STROKES[3]) },
  4: { symbol: glyph(STROKES[4]) },
  5: { symbol: glyph(STROKES[5]) },
  6: { symbol: glyph(STROKES[6]) },
  7: { symbol: glyph(STROKES[7]) },
  8: { symbol: glyph(STROKES[8]) },
  9: { symbol: glyph(STROKES[9]) },
  skip: { symbol: glyph(STROKES.barredCircle) },
  rev: { symbol: glyph(STROKES.leftAndRight) },
  '+2': { symbol: plus(STROKES[2]) },
  '+4': { symbol: plus(STROKES[4]) },
  '+6': overFan(plus(STROKES[6])),
  '+10': overFan(glyph(STROKES.plusTen, 8)),
  'rev+4': {
    symbol: plus(STROKES[4]),
    secondSymbol: glyph(STROKES.leftAndRight),
    picture: (hues) => (
      <>
        <At x={67} y={38} scale={0.66}>
          {glyph(STROKES.leftAndRight)}
        </At>
        <At x={65} y={76} scale={0.66}>
          {plus(STROKES[4])}
        </At>
        <Fan hues={hues} x={50} y={115} scale={0.9} />
      </>
    ),
  },
  wild: { symbol: glyph(STROKES.letterW), picture: () => <FourColours y={80} size={29} /> },
  all: {
    symbol: glyph(STROKES.intoTray),
    picture: (hues) => (
      <>
        <Fan hues={[...hues, ...hues, ...hues]} x={64} y={50} scale={0.8} />
        <At x={52} y={93} scale={0.75}>
          {glyph(STROKES.intoTray)}
        </At>
      </>
    ),
  },
  again: {
    symbol: glyph(STROKES.loop),
    picture: () => (
      <At x={55} y={84}>
        <g transform="scale(1.2)">{glyph(STROKES.loop, 6.5)}</g>
        <g transform="translate(-1 2) scale(0.4)">{glyph(STROKES.barredCircle)}</g>
      </At>
    ),
  },
  trade: overFan(glyph(STROKES.upAndDown)),
  shuffle: overFan(glyph(STROKES.crossing, 8.5)),
  roulette: { symbol: glyph(STROKES.wheel, 8), picture: () => <Wheel /> },
};

/** The top left corner repeats the face and the colour's shape, since only that corner shows in a fanned hand. */
export function FaceDrawing({ face, hue }: { face: Face; hue: Hue | null }): JSX.Element {
  const { symbol, secondSymbol, picture } = FACES[face];
  return (
    <>
      <At x={22} y={22} scale={0.44}>
        {symbol}
      </At>
      {secondSymbol && (
        <At x={22} y={49} scale={0.4}>
          {secondSymbol}
        </At>
      )}
      {hue && <ShapeAt hue={hue} x={22} y={48} size={17} />}
      {hue && <ShapeAt hue={hue} x={80} y={124} size={17} />}
      {picture?.(hue ? [hue] : COLOURS.map((colour) => CARD_HUES[colour])) ?? (
        <>
          <At {...(hue ? { x: 56, y: 82 } : { x: 52, y: 62, scale: 0.9 })}>{symbol}</At>
          {!hue && <FourColours y={108} size={18} />}
        </>
      )}
    </>
  );
}

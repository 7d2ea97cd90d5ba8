import './piles.css';
import type { JSX } from 'preact';
import type { CardControls } from '../../controls/last-card/card-controls.ts';
import { toMatch } from '../../controls/last-card/words.ts';
import { CARD_HUES } from '../../controls/palette.ts';
import { at } from '../../engine/lists.ts';
import { counted } from '../../engine/text.ts';
import { cardOf } from '../../last-card/cards.ts';
import { cardNames } from '../../last-card/sentences.ts';
import { Icon } from '../ui/icons.tsx';
import { keepFocus } from '../ui/keys.ts';
import { paintedIn, ShapeMark } from '../ui/shapes.tsx';
import { CardBack, CardFace } from './card-art.tsx';

/** The top discards lie a little askew, in degrees by their place in the pile. */
const TILTS = [-7, 5, -2, 9, -10, 3];
const DISCARDS_SHOWN = 4;

/** The middle of the table: both piles, what must be matched, the direction and any penalty. */
export function Piles({ controls }: { controls: CardControls }): JSX.Element {
  const { view, snapshot } = controls;
  const { discard, drawCount, colour, direction, pending } = view;
  const first = Math.max(0, discard.length - DISCARDS_SHOWN);
  const hue = colour && CARD_HUES[colour];
  return (
    <div class="felt" style={hue ? paintedIn(hue) : undefined}>
      <div class="piles">
        <button
          type="button"
          class="draw-pile"
          aria-label={`Draw pile, ${counted(drawCount, 'card')}`}
          disabled={snapshot.ownSeats.length === 0}
          data-empty={drawCount === 0}
          onMouseDown={keepFocus}
          onClick={() => controls.draw()}
        >
          <CardBack />
          <b>{drawCount}</b>
        </button>
        <div class="discard-pile" role="img" aria-label={`Top card: ${cardNames(discard.slice(-1))}`}>
          {discard.slice(first).map((code, index) => (
            <span
              key={`${first + index} ${code}`}
              style={{ rotate: `${at(TILTS, (first + index) % TILTS.length)}deg` }}
            >
              <CardFace card={cardOf(code)} />
            </span>
          ))}
          {pending > 0 && <b class="penalty">+{pending}</b>}
        </div>
      </div>
      <p class="in-force">
        <span class="match">
          {hue && <ShapeMark shape={hue.shape} />}
          <span class="unseen">Match </span>
          {toMatch(view)}
        </span>
        <span class="direction" role="img" aria-label={direction === 1 ? 'Clockwise' : 'Anticlockwise'}>
          <Icon key={direction} name={direction === 1 ? 'clockwise' : 'anticlockwise'} />
        </span>
      </p>
    </div>
  );
}

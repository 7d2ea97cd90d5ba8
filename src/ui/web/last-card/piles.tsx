import './piles.css';
import type { JSX } from 'preact';
import { at } from '../../../core/arrays.ts';
import { cardNames, cardOf } from '../../../games/last-card/rules/cards.ts';
import { t } from '../../../messages/translator.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import { toMatch } from '../../shared/last-card/text.ts';
import { CARD_HUES } from '../../shared/palette.ts';
import { Icon } from '../components/icons.tsx';
import { preventFocus } from '../components/prevent-focus.ts';
import { hueStyle, ShapeMark } from '../components/shapes.tsx';
import { CardBack, CardFace } from './card-art.tsx';

/** The rotation of a discard in degrees, by its index in the pile. */
const TILTS = [-7, 5, -2, 9, -10, 3];
const DISCARDS_SHOWN = 4;

/** The middle of the table: both piles, what must be matched, the direction and any penalty. */
export function Piles({ controls }: { controls: LastCardControls }): JSX.Element {
  const { view, snapshot } = controls;
  const { discard, drawCount, colour, direction, pending } = view;
  const first = Math.max(0, discard.length - DISCARDS_SHOWN);
  const hue = colour && CARD_HUES[colour];
  return (
    <div class="felt" style={hue ? hueStyle(hue) : undefined}>
      <div class="piles">
        <button
          type="button"
          class="draw-pile"
          aria-label={t('lastCard.web.drawPile', { count: drawCount })}
          disabled={snapshot.ownSeats.length === 0}
          data-empty={drawCount === 0}
          onMouseDown={preventFocus}
          onClick={() => controls.draw()}
        >
          <CardBack />
          <b>{drawCount}</b>
        </button>
        <div
          class="discard-pile"
          role="img"
          aria-label={t('lastCard.web.topCard', { card: cardNames(discard.slice(-1)) })}
        >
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
      <p class="play-state">
        <span class="match">
          {hue && <ShapeMark shape={hue.shape} />}
          <span class="visually-hidden">{t('lastCard.web.match', { target: toMatch(view) })}</span>
          <span aria-hidden="true">{toMatch(view)}</span>
        </span>
        <span
          class="direction"
          role="img"
          aria-label={direction === 1 ? t('lastCard.web.clockwise') : t('lastCard.web.anticlockwise')}
        >
          <Icon key={direction} name={direction === 1 ? 'clockwise' : 'anticlockwise'} />
        </span>
      </p>
    </div>
  );
}

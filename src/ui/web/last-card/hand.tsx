import './hand.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../core/arrays.ts';
import { cardName } from '../../../games/last-card/rules/cards.ts';
import { format, t } from '../../../messages/translator.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import { useFallbackFocus, useWidth } from '../components/hooks.ts';
import { useKeys } from '../components/keyboard.tsx';
import { CardFace } from './card-art.tsx';

/** In pixels: the narrowest visible strip of a card that can be tapped, including a share of the margins. */
const MIN_CARD_STEP = 30;
const MAX_PER_ROW = 24;
/** A hand of more rows than this scrolls. */
const ROWS_SHOWN = 4;

/** A card's position in rows of equal length, as custom properties from which hand.css computes the fan. */
function placeOf(index: number, count: number, rows: number): Record<string, number> {
  const perRow = Math.ceil(count / rows);
  const row = Math.floor(index / perRow);
  const inRow = Math.min(perRow, count - row * perRow);
  return { '--row': row, '--place': (index % perRow) - (inRow - 1) / 2, '--gaps': Math.max(1, perRow - 1) };
}

export function Hand({ controls, isActive }: { controls: LastCardControls; isActive: boolean }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const { hand, cursor, view, isOwnTurn } = controls;
  const maxPerRow = clamp(Math.floor(useWidth(list) / MIN_CARD_STEP), 1, MAX_PER_ROW);
  const rows = Math.max(1, Math.ceil(hand.length / maxPerRow));
  const choose = (select: () => void) => () => {
    select();
    list.current?.focus({ preventScroll: true });
  };
  // Selecting ends the input guard, which a mouse that slips during a double click must not do.
  const hover = (index: number): void => {
    if (index !== cursor && controls.acceptsInput) controls.select(index);
  };
  useFallbackFocus(list, isActive);
  useKeys(
    isActive && {
      arrowleft: choose(() => controls.moveCursor(-1)),
      arrowright: choose(() => controls.moveCursor(1)),
      arrowup: choose(() => controls.moveCursor(-Math.ceil(hand.length / rows))),
      arrowdown: choose(() => controls.moveCursor(Math.ceil(hand.length / rows))),
      home: choose(() => controls.select(0)),
      end: choose(() => controls.select(hand.length - 1)),
      enter: () => controls.play(),
      ' ': () => controls.play(),
      d: () => controls.draw(),
    },
  );
  useLayoutEffect(() => {
    if (rows > ROWS_SHOWN) list.current?.children[cursor]?.scrollIntoView({ block: 'nearest' });
  }, [cursor, rows]);

  // Identical cards are numbered, so that each keeps its DOM element when the hand changes.
  const idOf = (index: number): string =>
    `card-${view.hand[index]}-${index - view.hand.indexOf(view.hand[index] ?? '')}`;
  return (
    <div
      ref={list}
      class="hand"
      role="listbox"
      inert={hand.length === 0}
      aria-label={t('lastCard.web.hand')}
      aria-disabled={isActive && !controls.acceptsInput}
      aria-orientation="horizontal"
      aria-activedescendant={isActive && hand.length > 0 ? idOf(cursor) : undefined}
      tabIndex={0}
      style={{ '--rows': Math.min(rows, ROWS_SHOWN), '--curve': rows === 1 ? 1 : 0 }}
      data-scrolls={rows > ROWS_SHOWN}
      data-hinted={controls.hintedMove?.kind === 'play'}
    >
      {hand.map(({ card, playable }, index) => (
        // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the listbox has the focus and handles the keys
        <div
          key={idOf(index)}
          id={idOf(index)}
          role="option"
          aria-label={playable ? t('lastCard.web.playable', { card: cardName(card) }) : format(cardName(card))}
          aria-selected={(isActive || controls.hintedMove?.kind === 'play') && index === cursor}
          class={playable ? 'playable' : isOwnTurn ? 'unplayable' : undefined}
          data-card={card.code}
          style={placeOf(index, hand.length, rows)}
          onPointerMove={({ pointerType }) => pointerType === 'mouse' && hover(index)}
          onClick={({ detail }) => isActive && detail < 2 && controls.play(index)}
        >
          <CardFace card={card} />
        </div>
      ))}
    </div>
  );
}

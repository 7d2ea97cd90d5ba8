import './hand.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CardControls } from '../../controls/last-card/card-controls.ts';
import { clamp } from '../../engine/lists.ts';
import { cardName } from '../../last-card/cards.ts';
import { useFallbackFocus, useWidth } from '../ui/hooks.ts';
import { useKeys } from '../ui/keys.ts';
import { CardFace } from './card-art.tsx';

/** In pixels: the least of a card that a finger can hit, with a share of the margins. */
const NARROWEST_STEP = 30;
const LONGEST_ROW = 24;
/** A hand of more rows than this scrolls. */
const ROWS_SHOWN = 4;

/** Where a card lies among rows of even length, for the style sheet to turn into a fan. */
function placeOf(index: number, count: number, rows: number): Record<string, number> {
  const perRow = Math.ceil(count / rows);
  const row = Math.floor(index / perRow);
  const inRow = Math.min(perRow, count - row * perRow);
  return { '--row': row, '--place': (index % perRow) - (inRow - 1) / 2, '--gaps': Math.max(1, perRow - 1) };
}

export function Hand({ controls, isLive }: { controls: CardControls; isLive: boolean }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const { hand, cursor, view, isOwnTurn } = controls;
  const longestRow = clamp(Math.floor(useWidth(list) / NARROWEST_STEP), 1, LONGEST_ROW);
  const rows = Math.max(1, Math.ceil(hand.length / longestRow));
  const choose = (select: () => void) => () => {
    select();
    list.current?.focus({ preventScroll: true });
  };
  useFallbackFocus(list, isLive);
  useKeys(
    isLive && {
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

  // Twins are told apart by their order, so that a card keeps its element as the hand changes.
  const idOf = (index: number): string =>
    `card-${view.hand[index]}-${index - view.hand.indexOf(view.hand[index] ?? '')}`;
  return (
    <div
      ref={list}
      class="hand"
      role="listbox"
      inert={hand.length === 0}
      aria-label="Your hand"
      aria-orientation="horizontal"
      aria-activedescendant={isLive && hand.length > 0 ? idOf(cursor) : undefined}
      tabIndex={0}
      style={{ '--rows': Math.min(rows, ROWS_SHOWN), '--bend': rows === 1 ? 1 : 0 }}
      data-scrolls={rows > ROWS_SHOWN}
      data-hinted={controls.advised?.kind === 'play'}
    >
      {hand.map(({ card, playable }, index) => (
        // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list has the focus and the keys
        <div
          key={idOf(index)}
          id={idOf(index)}
          role="option"
          aria-label={`${cardName(card)}${playable ? ', playable' : ''}`}
          aria-selected={(isLive || controls.advised?.kind === 'play') && index === cursor}
          class={playable ? 'playable' : isOwnTurn ? 'idle' : undefined}
          data-card={card.code}
          style={placeOf(index, hand.length, rows)}
          onPointerMove={({ pointerType }) => pointerType === 'mouse' && index !== cursor && controls.select(index)}
          onClick={({ detail }) => isLive && detail < 2 && controls.play(index)}
        >
          <CardFace card={card} />
        </div>
      ))}
    </div>
  );
}

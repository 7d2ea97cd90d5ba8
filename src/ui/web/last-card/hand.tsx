import './hand.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../core/arrays.ts';
import { cardHelp } from '../../../games/last-card/describe.ts';
import { type Card, cardName } from '../../../games/last-card/rules/cards.ts';
import { format, t } from '../../../messages/translator.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import { useFallbackFocus, useSize } from '../components/hooks.ts';
import { useKeys } from '../components/keyboard.tsx';
import { CardFace } from './card-art.tsx';
import { useLongPress } from './long-press.ts';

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

function labelOf({ card, playable, pick }: LastCardControls['hand'][number], isPicking: boolean): string {
  if (pick !== null) return t('lastCard.web.picked', { card: cardName(card), pick });
  if (!playable) return format(cardName(card));
  return t(isPicking ? 'lastCard.web.pickable' : 'lastCard.web.playable', { card: cardName(card) });
}

interface HandProps {
  readonly controls: LastCardControls;
  readonly isActive: boolean;
  /** Whether the player made the selection, which then shows on a touch screen too. */
  readonly hasChosen: boolean;
  onChoose(): void;
}

export function Hand({ controls, isActive, hasChosen, onChoose }: HandProps): JSX.Element {
  const longPress = useLongPress();
  const list = useRef<HTMLDivElement>(null);
  const { hand, cursor, view, isOwnTurn, isPicking } = controls;
  const maxPerRow = clamp(Math.floor(useSize(list).width / MIN_CARD_STEP), 1, MAX_PER_ROW);
  const rows = Math.max(1, Math.ceil(hand.length / maxPerRow));
  const choose = (select: () => void) => () => {
    select();
    onChoose();
    list.current?.focus({ preventScroll: true });
  };
  // Selecting ends the input guard, which a mouse that slips during a double click must not do.
  const hover = (index: number): void => {
    if (!controls.acceptsInput) return;
    if (index !== cursor) controls.select(index);
    onChoose();
  };
  const hold = (index: number): void => {
    controls.select(index);
    onChoose();
  };
  const helpOf = (card: Card): string | undefined => {
    const help = cardHelp(view.options, card);
    return help ? format(help) : undefined;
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
      data-shows-selection={hasChosen || controls.hintedMove?.kind === 'play'}
      data-picking={isPicking}
      onContextMenu={longPress.preventMenu}
    >
      {hand.map(({ card, playable, pick }, index) => (
        // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the listbox has the focus and handles the keys
        <div
          key={idOf(index)}
          id={idOf(index)}
          role="option"
          aria-label={labelOf({ card, playable, pick }, isPicking)}
          aria-description={helpOf(card)}
          aria-selected={(isActive || hasChosen || controls.hintedMove?.kind === 'play') && index === cursor}
          class={pick !== null ? 'picked' : playable ? 'playable' : isOwnTurn ? 'unplayable' : undefined}
          data-card={card.code}
          style={placeOf(index, hand.length, rows)}
          onPointerMove={({ pointerType }) => pointerType === 'mouse' && hover(index)}
          onPointerDown={(event) => longPress.start(event, () => hold(index))}
          onPointerUp={longPress.stop}
          onPointerLeave={longPress.stop}
          // A second click would play the card that slides into place. While picking, it only takes the pick back.
          onClick={(click) =>
            isActive && (click.detail < 2 || isPicking) && !longPress.isEndedBy(click) && controls.play(index)
          }
        >
          <CardFace card={card} />
          {pick !== null && <b>{pick}</b>}
        </div>
      ))}
    </div>
  );
}

// Between the table and the hand: the last events, what a card does, and cards that were shown to everybody.
import './commentary.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Phrase } from '../../../core/message.ts';
import { cardHelp } from '../../../games/last-card/describe.ts';
import { type Card, cardOf, faceName } from '../../../games/last-card/rules/cards.ts';
import type { LastCardEvent } from '../../../games/last-card/rules/events.ts';
import { joinSentences, t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import { useSubscription } from '../components/hooks.ts';
import { turnOverInterval } from './animations.ts';
import { CardBack, CardFace } from './card-art.tsx';

const SENTENCES_SHOWN = 4;
/** How long shown cards stay after the last has turned over, in milliseconds. */
const READING_TIME = 2600;

export function CardHelp({ card, help }: { card: Card; help: Phrase }): JSX.Element {
  return (
    <p class="card-help">
      <CardFace card={card} />
      <span>{t('lastCard.rule.card', { face: faceName(card.face), help })}</span>
    </p>
  );
}

/** The top discard, until somebody takes cards. A card that another of its number follows has no effect to explain. */
function cardJustPlayed(log: readonly LastCardEvent[]): Card | null {
  const event = log.findLast(({ kind }) => ['dealt', 'opened', 'played', 'drew', 'turned-up'].includes(kind));
  if (event?.kind === 'played') return event.more ? null : cardOf(event.card);
  const opening = event?.kind === 'opened' ? cardOf(event.card) : null;
  return opening?.isNumber ? null : opening;
}

interface CommentaryProps {
  readonly controls: LastCardControls;
  /** Whether the player has chosen a card since the top discard landed. */
  readonly hasChosen: boolean;
}

export function Commentary({ controls, hasChosen }: CommentaryProps): JSX.Element {
  const { view, log, hand, cursor, selectedHelp, isOwnTurn } = controls;
  const hasHelp = (card: Card): boolean => cardHelp(view.options, card) !== null;
  const top = cardJustPlayed(controls.snapshot.log);
  const topHelp = top && cardHelp(view.options, top);
  const selected = hand[cursor]?.card;
  // A touch screen shows no selection until a long press makes one.
  const isTouch = matchMedia('(hover: none)').matches;
  const showsSelected = selected && selectedHelp && (hasChosen || (isOwnTurn && !topHelp && !isTouch));
  return (
    <div class="commentary">
      <p class="log">
        <span>
          <span>{joinSentences(log.slice(-SENTENCES_SHOWN, -1))}</span> <strong>{log.at(-1)}</strong>
        </span>
      </p>
      <div aria-live="polite">{topHelp && !showsSelected && <CardHelp card={top} help={topHelp} />}</div>
      {showsSelected && <CardHelp card={selected} help={selectedHelp} />}
      {isTouch && isOwnTurn && !topHelp && !showsSelected && hand.some(({ card }) => hasHelp(card)) && (
        <p class="hold-hint">{t('lastCard.web.holdForHelp')}</p>
      )}
      <ShownCards controls={controls} />
    </div>
  );
}

type Showing = Extract<LastCardEvent, { kind: 'turned-up' | 'discarded' }>;

function isShowing(event: LastCardEvent): event is Showing {
  return (event.kind === 'turned-up' || event.kind === 'discarded') && event.cards.length > 0;
}

/** Cards that moved face up, for a few seconds. Screen readers get them from the event's sentence. */
function ShownCards({ controls }: { controls: LastCardControls }): JSX.Element | null {
  const [shown, setShown] = useState<{ event: Showing; position: number } | null>(null);
  const lastPosition = useRef(controls.snapshot.position);
  useSubscription(controls, (events) => {
    const { position, ownSeats } = controls.snapshot;
    const event = events.findLast(isShowing);
    const hasJumped = events.length === 0 && position !== lastPosition.current;
    const hasPlayed = events.some((other) => other.kind === 'played' && ownSeats.includes(other.seat));
    lastPosition.current = position;
    if (event) setShown({ event, position });
    else if (hasJumped || hasPlayed) setShown(null);
  });
  const cards = shown?.event.cards.map(cardOf) ?? [];
  const turnsOver = shown?.event.kind === 'turned-up';
  const interval = turnsOver ? turnOverInterval(cards.length) : 0;
  useLayoutEffect(
    () =>
      shown ? profile.platform.clock.after(cards.length * interval + READING_TIME, () => setShown(null)) : undefined,
    [shown],
  );
  if (!shown) return null;
  return (
    <div key={shown.position} class="shown-cards" aria-hidden="true" data-turns-over={turnsOver}>
      {cards.map((card, index) => (
        <span
          key={index}
          class={shown.event.kind === 'turned-up' && card.colour === shown.event.colour ? 'found' : undefined}
          style={{ '--delay': `${index * interval}ms` }}
        >
          <CardFace card={card} />
          {turnsOver && <CardBack />}
        </span>
      ))}
    </div>
  );
}

import type { Card } from './cards.ts';
import { CardSet, cardsOfColour, type Hand } from './hand.ts';
import { type State, topCard } from './state.ts';

const BY_FACE = new Map<string, CardSet>();

export function cardsOfFace({ face }: Card): CardSet {
  if (!BY_FACE.has(face))
    BY_FACE.set(
      face,
      CardSet.where((card) => card.face === face),
    );
  return BY_FACE.get(face) as CardSet;
}

/** Fills `playable` with the cards of a hand that may be played on turn. It is the one authority on that. */
export function playableCards(state: State, hand: Hand, playable: CardSet): CardSet {
  const { penaltyCard, match, drawn } = state;
  if (penaltyCard !== null) playable.setToCommon(hand.kinds, state.tables.answers(penaltyCard, match.colour));
  else if (drawn !== null) playable.setToCommon(drawn, match.cards);
  else playable.setToCommon(hand.kinds, match.cards);
  if (state.tables.restrictsPlay === true) restrict(state, hand, playable);
  return playable;
}

/** The rules that rule out a card which matches. Most games have none of them. */
function restrict(state: State, hand: Hand, playable: CardSet): void {
  if (state.phase === 'run') playable.setToCommon(hand.kinds, cardsOfFace(topCard(state)));
  if (state.pending === 0 && hand.has(cardsOfColour(state.match.colour))) playable.delete(state.tables.strictCards);
  if (state.options.finish === 'any') return;
  for (const card of playable.toArray()) if (!mayFinishWith(state, card, hand)) playable.delete(card);
}

const scratch = new CardSet();

export function isPlayable(state: State, card: Card, hand: Hand): boolean {
  return playableCards(state, hand, scratch).has(card);
}

/** How many cards a play of `card` leaves in the hand, before any hands move. */
export function cardsLeftAfter(card: Card, hand: Hand): number {
  return (
    hand.size - (card.effect !== null && card.effect === 'discardColour' ? hand.count(cardsOfColour(card.colour)) : 1)
  );
}

export function mayFinishWith(state: State, card: Card, hand: Hand): boolean {
  return state.options.finish === 'any' || card.isNumber || cardsLeftAfter(card, hand) > 0;
}

/** The card that anybody may play out of turn just now, if there is one. */
export function jumpInCard(state: State): Card | null {
  const isOpen = state.options.jumpIn && state.topAllowsJumpIn && state.pending === 0 && state.phase !== 'run';
  return isOpen ? topCard(state) : null;
}

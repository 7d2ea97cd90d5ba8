import { capitalised } from '../engine/text.ts';
import { type Card, cardName, faceName } from './cards.ts';
import type { Move, Play } from './moves.ts';
import { isPlayable, jumpInCard, mayFinishWith, movesHands, namesColour } from './playable.ts';
import { handOf, type State } from './state.ts';

/** Puts a refusal into words. Whether a move is refused is decided by `legalMoves` alone. */
export function whyNot(state: State, move: Move): string {
  if (move.kind === 'call') return 'A call can be made only just after playing down to one card.';
  if (move.kind === 'catch') return 'There is nobody to catch.';
  if (state.phase === 'dealing') return 'The round is over, and its dealer has to deal the next.';
  if (state.phase === 'naming') return 'The first player has to name a colour for the opening Wild.';
  if (move.kind === 'play') return whyNotPlay(state, move);
  if (move.seat !== state.turn) return 'It is not your turn.';
  switch (move.kind) {
    case 'draw':
      return state.phase === 'drawn'
        ? 'You have already drawn this turn.'
        : 'You have a card that fits, so you may not draw.';
    case 'pass':
      return state.phase === 'drawn'
        ? 'The card you drew fits, so you must play it.'
        : 'You can pass only after drawing.';
    case 'challenge':
      return 'There is no Draw 4 to challenge.';
    case 'colour':
      return 'Only an opening Wild has its colour named by itself.';
    case 'deal':
      return 'The round is not over yet.';
  }
}

function whyNotPlay(state: State, play: Play): string {
  const { card, seat } = play;
  const hand = handOf(state, seat);
  const onTurn = seat === state.turn;
  if (!onTurn && card !== jumpInCard(state)) return 'It is not your turn.';
  if (!hand.includes(card)) return `You hold no ${cardName(card)}.`;
  if (!mayFinishWith(state, card, hand)) return 'Your last card must be a number.';
  if (state.drawn && card !== state.drawn) return 'After drawing, only the card just drawn may be played.';
  if (onTurn && !isPlayable(state, card, hand)) return whyUnplayable(state, card);
  return whyMisspoken(state, play, hand.length);
}

function whyUnplayable({ pending, colour, face }: State, card: Card): string {
  const name = capitalised(cardName(card));
  if (pending > 0) return `${name} does not answer the penalty of ${pending} cards.`;
  if (!card.colour) return `A Draw 4 may not be played while you hold a ${colour} card.`;
  return face ? `${name} matches neither ${colour} nor ${faceName(face)}.` : `${name} is not ${colour}.`;
}

/** The card may be played, but not with this colour, swap or call. */
function whyMisspoken({ options }: State, { card, colour, swap }: Play, handSize: number): string {
  const name = capitalised(cardName(card));
  if (namesColour(options, card) !== (colour !== null)) {
    return colour ? `${name} names no colour.` : `${name} has to name a colour: red, green, blue or yellow.`;
  }
  if (card.face === '7' && movesHands(options, card, handSize)) {
    return `${name} has to name another seat to swap with, and carries no call.`;
  }
  if (swap !== null) return `${name} swaps no hands here.`;
  if (options.callPenalty === 0) return 'Nobody calls in this game.';
  return 'A call goes only with a play that leaves one card and moves no hands.';
}

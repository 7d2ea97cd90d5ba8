import { type Message, msg } from '../../../core/message.ts';
import { type Card, cardName, colourName, faceName } from './cards.ts';
import type { Move, Play } from './moves.ts';
import { cardsLeftAfter, isPlayable, jumpInCard, mayFinishWith } from './playable.ts';
import { handOf, isInRound, type State, topCard } from './state.ts';

/** Explains a refusal. Whether a move is refused is decided by `legalMoves` alone. */
export function refusal(state: State, move: Move): Message {
  if (!state.ending && !isInRound(state, move.seat)) return msg('lastCard.refusal.outOfRound');
  if (move.kind === 'call') return msg('lastCard.refusal.cannotCall');
  if (move.kind === 'catch') return msg('lastCard.refusal.nobodyToCatch');
  if (state.phase === 'dealing') return msg('lastCard.refusal.mustDeal');
  if (state.phase === 'naming') return msg('lastCard.refusal.mustNameColour');
  if (state.phase === 'roulette' && move.seat === state.turn) return msg('lastCard.refusal.mustSpin');
  if (move.kind === 'play') return whyNotPlay(state, move);
  if (move.seat !== state.turn) return msg('lastCard.refusal.notYourTurn');
  if (state.phase === 'run') return msg('lastCard.refusal.mustContinueRun', { face: topCard(state).face });
  switch (move.kind) {
    case 'draw':
      return state.phase === 'drawn' ? msg('lastCard.refusal.alreadyDrawn') : msg('lastCard.refusal.mustPlay');
    case 'pass':
      return state.phase === 'drawn' ? msg('lastCard.refusal.mustPlayDrawn') : msg('lastCard.refusal.cannotPass');
    case 'challenge':
      return msg('lastCard.refusal.nothingToChallenge');
    case 'colour':
      return msg('lastCard.refusal.noColourToName');
    case 'end':
      return msg('lastCard.refusal.notStalled');
    case 'deal':
      return msg('lastCard.refusal.roundNotOver');
  }
}

function whyNotPlay(state: State, play: Play): Message {
  const { card, seat } = play;
  const hand = handOf(state, seat);
  const onTurn = seat === state.turn;
  if (!onTurn && card !== jumpInCard(state)) return msg('lastCard.refusal.notYourTurn');
  if (!hand.has(card)) return msg('lastCard.refusal.notHeld', { card: cardName(card) });
  if (!mayFinishWith(state, card, hand)) return msg('lastCard.refusal.finishOnNumber');
  if (state.drawn && card !== state.drawn) return msg('lastCard.refusal.onlyDrawnCard');
  if (onTurn && !isPlayable(state, card, hand)) return whyUnplayable(state, card);
  return whyWrongChoice(state, play, cardsLeftAfter(card, hand));
}

function whyUnplayable(state: State, card: Card): Message {
  if (state.phase === 'run') return msg('lastCard.refusal.mustContinueRun', { face: topCard(state).face });
  const { pending, match } = state;
  const { colour, face } = match;
  const name = { card: cardName(card) };
  // With no colour in force, only a penalty can make a card unplayable.
  if (pending > 0 || colour === null) return msg('lastCard.refusal.noAnswer', { ...name, pending });
  if (!card.colour) return msg('lastCard.refusal.holdsColour', { colour: colourName(colour) });
  return face
    ? msg('lastCard.refusal.noMatch', { ...name, colour: colourName(colour), face: faceName(face) })
    : msg('lastCard.refusal.wrongColour', { ...name, colour: colourName(colour) });
}

/** The card may be played, but not with this colour, swap, call or `more`. */
function whyWrongChoice(state: State, { card, colour, swap, more }: Play, cardsLeft: number): Message {
  const { options, tables } = state;
  const { namesColour, namesSeat } = tables.behaviour(card);
  const name = { card: cardName(card) };
  if (more) return msg(options.multiPlay ? 'lastCard.refusal.wrongMore' : 'lastCard.refusal.noMultiPlay');
  if (namesColour !== (colour !== null)) {
    return colour ? msg('lastCard.refusal.takesNoColour', name) : msg('lastCard.refusal.needsColour', name);
  }
  if (namesSeat && cardsLeft > 0) {
    const isOut = swap !== null && swap < options.players && !isInRound(state, swap);
    return isOut ? msg('lastCard.refusal.swapWithNobody') : msg('lastCard.refusal.needsSwap', name);
  }
  if (swap !== null) return msg('lastCard.refusal.takesNoSwap', name);
  if (options.callPenalty === 0) return msg('lastCard.refusal.noCalling');
  return msg('lastCard.refusal.wrongCall');
}

// Checks the view and the events of a question, which may have been through JSON or written by hand.

import * as v from 'valibot';
import { at, numberAt, sum } from '../../../core/arrays.ts';
import { msg } from '../../../core/message.ts';
import {
  eventList,
  exactly,
  impossible,
  misfit,
  readPart,
  type SeatKnowledge,
  shape,
  wholeNumber,
} from '../../../core/question.ts';
import { list, parsedBy } from '../../../core/schema.ts';
import { COLOURS, cardOf, codesOf, copiesIn, DECKS } from '../rules/cards.ts';
import type { LastCardEvent } from '../rules/events.ts';
import type { LastCardOptions } from '../rules/options.ts';
import type { LastCardView } from '../rules/view.ts';

interface Question {
  readonly seat: number;
  readonly view: LastCardView;
  readonly events: LastCardEvent[];
}

export function questionReader(options: LastCardOptions): (question: SeatKnowledge) => Question {
  const { players } = options;
  const deck = DECKS[options.deck];
  const codes = new Set<unknown>(codesOf(deck));
  const card = parsedBy(msg('question.card', { deck: options.deck }), (code) =>
    codes.has(code) ? String(code) : undefined,
  );
  const [seat, count, number] = [wholeNumber(players - 1), wholeNumber(deck.length), wholeNumber()];
  const [cards, seats, numbers] = [list(card, deck.length), list(seat, players), list(number, players)];
  const [colour, flag, direction] = [exactly(COLOURS), exactly([true, false]), exactly([1, -1])];
  const face = v.nullable(exactly([...new Set(deck.map((one) => one.face))]));
  const ending = {
    reason: exactly(['out', 'empty-pile', 'stuck', 'last-in', 'stalled']),
    winners: seats,
    firstOut: v.nullable(seat),
    points: number,
    gains: numbers,
  };
  const viewSchema = shape({
    seat,
    round: number,
    phase: exactly(['naming', 'playing', 'drawn', 'run', 'roulette', 'dealing', 'over']),
    turn: v.nullable(seat),
    direction,
    hand: cards,
    drawn: v.nullable(card),
    counts: list(count, players),
    drawCount: count,
    discard: cards,
    colour: v.nullable(colour),
    face,
    pending: number,
    penaltyFace: face,
    challengeable: v.nullable(shape({ seat, colourBefore: v.nullable(colour) })),
    exposed: v.nullable(seat),
    jumpIn: v.nullable(card),
    emptyDraws: number,
    smallReshuffles: number,
    finished: seats,
    knockedOut: seats,
    scores: numbers,
    ending: v.nullable(shape({ ...ending, hands: list(cards, players) })),
    winners: seats,
  });
  const eventsSchema = eventList<LastCardEvent>({
    dealt: { round: number },
    buried: { only: v.optional(exactly(['number'])) },
    opened: { card },
    named: { seat, colour },
    played: { seat, card, colour: v.nullable(colour), jumped: flag, more: v.optional(exactly([true])) },
    drew: { seat, count, cause: exactly(['turn', 'penalty', 'caught', 'challenge']), cards: v.optional(cards) },
    passed: { seat },
    skipped: { seat },
    called: { seat },
    again: { seat },
    roulette: { seat },
    stalled: { seat },
    reversed: {},
    reshuffled: {},
    threatened: { seat, pending: number },
    challenged: { seat, target: seat, bluff: flag, hand: v.optional(cards) },
    caught: { seat, target: seat },
    swapped: { seat, target: seat },
    rotated: { direction },
    gave: { seat, target: seat, cards },
    discarded: { seat, cards },
    shuffled: { seat, counts: v.pipe(list(count, players), v.length(players)) },
    received: { seat, cards },
    'turned-up': { seat, colour, cards },
    finished: { seat, place: number },
    'knocked-out': { seat, place: number, cards },
    'round-ended': { isMatch: flag, ...ending },
    'match-ended': { winners: seats, score: number },
  });

  return (question) => {
    const asked = readPart('seat', seat, question.seat);
    const view: LastCardView = { options, ...readPart('view', viewSchema, question.view) };
    const field = misfitField(view, asked);
    if (field) throw misfit(field);
    checkCopies(view);
    return { seat: asked, view, events: readPart('events', eventsSchema, question.events) };
  };
}

/** A field that contradicts the others, so that the rules could not go on from the view. */
function misfitField(view: LastCardView, seat: number): string | undefined {
  const { options, counts, ending, phase, turn, challengeable, exposed, drawn } = view;
  if (counts.length !== options.players) return 'counts';
  const holdsCards = (one: number | null): boolean => one !== null && numberAt(counts, one) > 0;
  const left = [...view.finished, ...view.knockedOut];
  const hasEnded = phase === 'dealing' || phase === 'over';
  const fits: Partial<Record<keyof LastCardView, boolean>> = {
    seat: view.seat === seat,
    hand: view.hand.length === counts[seat],
    discard: view.discard.length > 0,
    drawCount: sum(counts) + view.discard.length + view.drawCount <= DECKS[options.deck].length,
    counts:
      new Set(left).size === left.length &&
      counts.every((size, one) => (size === 0) === left.includes(one) && size < (options.handLimit || Infinity)) &&
      (hasEnded || options.players - left.length > 1),
    scores: view.scores.length === options.players,
    ending: ending ? hasEnded && ending.hands.map((hand) => hand.length).join() === counts.join() : !hasEnded,
    turn: hasEnded || holdsCards(turn),
    phase: phase !== 'run' || options.multiPlay,
    drawn: phase === 'drawn' && turn === seat ? drawn !== null && view.hand.includes(drawn) : drawn === null,
    pending: view.pending > 0 === (view.penaltyFace !== null) && (view.pending === 0 || phase === 'playing'),
    challengeable: !challengeable || (view.pending > 0 && holdsCards(challengeable.seat)),
    exposed: exposed === null || (!hasEnded && holdsCards(exposed)),
  };
  return Object.entries(fits).find(([, isFit]) => !isFit)?.[0];
}

function checkCopies({ options, discard, hand, ending }: LastCardView): void {
  const shown = [...discard, ...(ending?.hands.flat() ?? hand)].sort();
  // Sorted, a card is there too often if it is still the same that many places on.
  const index = shown.findIndex((code, place) => shown[place + copiesIn(options.deck, cardOf(code))] === code);
  if (index >= 0) throw impossible(msg('question.tooManyCopies', { code: at(shown, index), deck: options.deck }));
}

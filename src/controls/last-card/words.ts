import { at, range } from '../../engine/lists.ts';
import { counted, listed } from '../../engine/text.ts';
import { who, whom } from '../../engine/voice.ts';
import { type Card, cardOf, faceName, pointsOf } from '../../last-card/cards.ts';
import type { LastCard } from '../../last-card/game.ts';
import { type Move, parseMove } from '../../last-card/moves.ts';
import { teamOf } from '../../last-card/scoring.ts';
import { ENDINGS } from '../../last-card/sentences.ts';
import type { LastCardView } from '../../last-card/view.ts';
import type { Snapshot } from '../../table/table.ts';
import type { Reveal } from './card-controls.ts';

type CardSnapshot = Snapshot<LastCard>;

/** What must be matched: "red or 7", "blue", "any card". */
export function toMatch({ colour, face }: LastCardView): string {
  if (!colour) return 'any card';
  return face ? `${colour} or ${faceName(face)}` : colour;
}

/** Whose turn it is, and what the reader can do. */
export function status({ view, seat, turn, voice, legal, wait }: CardSnapshot): string {
  if (turn === null) return `${who(voice, view.winners, 'win')}.`;
  // In a room, the server deals for a person once everybody is ready.
  if (view.phase === 'dealing' && turn === voice.you && !wait && legal.length === 0) return 'Waiting for the others.';
  if (view.phase === 'dealing') return `${who(voice, turn, 'deal')} the next round.`;
  if (wait?.for === 'handover') return `${voice.names[turn]} is next.`;
  const own = legal.map(parseMove).filter((move) => move.seat === seat);
  const can = (kind: Move['kind']): boolean => own.some((move) => move.kind === kind);
  if (turn !== seat || legal.length === 0) {
    return `${who(voice, turn, 'are', 'is')} to play.${can('play') ? ' You can jump in!' : ''}`;
  }
  const lead = voice.you === null ? `${voice.names[turn]}, your turn` : 'Your turn';
  if (view.phase === 'naming') return `${lead}: name a colour.`;
  if (view.phase === 'drawn') {
    if (!can('play')) return `${lead}: the card you drew does not fit, so pass.`;
    return `${lead}: play the card you drew${can('pass') ? ', or pass' : ''}.`;
  }
  if (view.pending > 0) {
    const ways = [...(can('play') ? ['answer the penalty'] : []), ...(can('challenge') ? ['challenge'] : [])];
    return `${lead}: ${listed([...ways, `draw ${view.pending}`], 'or')}.`;
  }
  return can('play') ? `${lead}: play ${toMatch(view)}.` : `${lead}: nothing fits ${toMatch(view)}, so draw.`;
}

export function teamLetter(seat: number): string {
  return 'AB'.charAt(teamOf(seat));
}

export function teamName(seat: number): string {
  return `team ${teamLetter(seat)}`;
}

/** What the table should notice about a seat: that its player is absent, or down to one card. */
export function seatAlerts({ view, seats }: CardSnapshot, seat: number): string[] {
  const { absence } = at(seats, seat);
  const alerts = [
    absence && (absence === 'away' ? 'away' : 'stand-in'),
    view.counts[seat] === 1 && !view.ending && (view.exposed === seat ? 'no call!' : 'last card!'),
  ];
  return alerts.filter((alert) => typeof alert === 'string');
}

/** What there is to say about a seat besides its name and cards, the most pressing first. */
export function seatNotes(snapshot: CardSnapshot, seat: number): string[] {
  const { options, scores } = snapshot.view;
  return [
    ...seatAlerts(snapshot, seat),
    ...(options.target > 0 ? [`${scores[seat]} pts`] : []),
    ...(options.teams ? [teamName(seat)] : []),
  ];
}

/** Every seat but the reader's, clockwise from their left. */
export function opponents({ seats, seat }: CardSnapshot): number[] {
  if (seat === null) return range(seats.length);
  return range(seats.length - 1).map((step) => (seat + step + 1) % seats.length);
}

/** The same seats by where they sit: up the left side, along the top and down the right. */
export function seatsRoundTable(snapshot: CardSnapshot): Record<'left' | 'top' | 'right', number[]> {
  const seats = opponents(snapshot);
  const perSide = seats.length > 6 ? 2 : Math.min(1, Math.floor(seats.length / 3));
  const rightStart = seats.length - perSide;
  return { left: seats.slice(0, perSide), top: seats.slice(perSide, rightStart), right: seats.slice(rightStart) };
}

export function revealVerdict({ voice }: CardSnapshot, { seat, bluff, colour }: Reveal): string {
  const name = whom(voice, seat);
  return bluff
    ? `A bluff! ${name} held ${colour}, and draws 4.`
    : `No bluff: ${name} had no ${colour ?? 'colour to match'}. You draw 6.`;
}

export interface Sheet {
  readonly headline: string;
  readonly reason: string;
  readonly rows: readonly { name: string; won: boolean; cards: Card[]; held: number; score: number }[];
}

/** The end of a round or of the game: who won, why, and every hand. */
export function scoreSheet({ view, voice, turn }: CardSnapshot): Sheet | null {
  const { ending, options } = view;
  if (!ending) return null;
  const winners = turn === null ? view.winners : ending.winners;
  const wentOut = ending.hands.findIndex((hand) => hand.length === 0);
  const how = wentOut < 0 ? ENDINGS[ending.reason] : `${who(voice, wentOut, 'have', 'has')} no cards left.`;
  const stakes = options.target > 0 ? ` ${counted(ending.points, 'point')}; the target is ${options.target}.` : '';
  return {
    headline: `${who(voice, winners, 'win')}${turn === null ? '!' : ` round ${view.round + 1}`}`,
    reason: how + stakes,
    rows: ending.hands.map((codes, seat) => {
      const cards = codes.map(cardOf);
      return {
        name: at(voice.names, seat),
        won: winners.includes(seat),
        cards,
        held: pointsOf(cards),
        score: at(view.scores, seat),
      };
    }),
  };
}

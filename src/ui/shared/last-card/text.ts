import { at, range } from '../../../core/arrays.ts';
import { msg } from '../../../core/message.ts';
import { seatName, subject, subjects, target } from '../../../core/perspective.ts';
import { ENDINGS } from '../../../games/last-card/describe.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { type Card, cardOf, colourName, faceName, pointsOf } from '../../../games/last-card/rules/cards.ts';
import { type Move, parseMove } from '../../../games/last-card/rules/moves.ts';
import { teamOf } from '../../../games/last-card/rules/scoring.ts';
import type { LastCardView } from '../../../games/last-card/rules/view.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Snapshot } from '../../../session/table.ts';
import type { Reveal } from './controls.ts';

type CardSnapshot = Snapshot<LastCard>;

/** What must be matched: "red or 7", "blue", "any card". */
export function toMatch({ colour, face }: LastCardView): string {
  if (!colour) return t('lastCard.match.any');
  return face
    ? t('lastCard.match.either', { colour: colourName(colour), face: faceName(face) })
    : format(colourName(colour));
}

/** Whose turn it is, and what the reader can do. */
export function status({ view, seat, turn, perspective, legal, wait }: CardSnapshot): string {
  if (turn === null) return t('lastCard.status.won', subjects(perspective, view.winners));
  const mover = subject(perspective, turn);
  if (view.phase === 'dealing') {
    // In a room, the server deals for a person once everybody is ready.
    const isWaiting = turn === perspective.you && !wait && legal.length === 0;
    return isWaiting ? t('lastCard.status.waiting') : t('lastCard.status.deals', mover);
  }
  if (wait?.for === 'pass-device')
    return t('lastCard.status.passDevice', { name: seatName(perspective.names, wait.seat) });
  if (wait?.for === 'handover') return t('lastCard.status.next', { name: mover.name });

  const own = legal.map(parseMove).filter((move) => move.seat === seat);
  const can = (kind: Move['kind']): boolean => own.some((move) => move.kind === kind);
  if (turn !== seat || legal.length === 0) return t('lastCard.status.toPlay', { ...mover, canJumpIn: can('play') });
  const reader = { name: mover.name, named: perspective.you === null };
  if (view.phase === 'naming') return t('lastCard.status.nameColour', reader);
  if (view.phase === 'drawn') {
    return can('play')
      ? t('lastCard.status.playDrawn', { ...reader, canPass: can('pass') })
      : t('lastCard.status.pass', reader);
  }
  if (view.pending > 0) {
    const ways = { canPlay: can('play'), canChallenge: can('challenge') };
    return t('lastCard.status.penalty', { ...reader, ...ways, pending: view.pending });
  }
  return t(can('play') ? 'lastCard.status.play' : 'lastCard.status.draw', { ...reader, match: toMatch(view) });
}

export function teamLetter(seat: number): string {
  return 'AB'.charAt(teamOf(seat));
}

export function teamName(seat: number): string {
  return t('lastCard.seat.team', { letter: teamLetter(seat) });
}

/** Warnings for a seat: that its player is absent, or down to one card. */
export function seatAlerts({ view, seats }: CardSnapshot, seat: number): string[] {
  const { absence } = at(seats, seat);
  const alerts = [
    absence && t(absence === 'away' ? 'seat.away' : 'seat.standIn'),
    view.counts[seat] === 1 &&
      !view.ending &&
      t(view.exposed === seat ? 'lastCard.seat.exposed' : 'lastCard.seat.lastCard'),
  ];
  return alerts.filter((alert) => typeof alert === 'string');
}

/** A seat's labels besides its name and cards, the most urgent first. */
export function seatNotes(snapshot: CardSnapshot, seat: number): string[] {
  const { options, scores } = snapshot.view;
  return [
    ...seatAlerts(snapshot, seat),
    ...(options.target > 0 ? [t('lastCard.seat.score', { points: at(scores, seat) })] : []),
    ...(options.teams ? [teamName(seat)] : []),
  ];
}

/** Every seat but the reader's, clockwise from their left. */
export function opponents({ seats, seat }: CardSnapshot): number[] {
  if (seat === null) return range(seats.length);
  return range(seats.length - 1).map((step) => (seat + step + 1) % seats.length);
}

/** The same seats by where they sit: up the left side, along the top and down the right. */
export function seatsAroundTable(snapshot: CardSnapshot): Record<'left' | 'top' | 'right', number[]> {
  const seats = opponents(snapshot);
  const perSide = seats.length > 6 ? 2 : Math.min(1, Math.floor(seats.length / 3));
  const rightStart = seats.length - perSide;
  return { left: seats.slice(0, perSide), top: seats.slice(perSide, rightStart), right: seats.slice(rightStart) };
}

export function describeReveal({ perspective }: CardSnapshot, { seat, bluff, colour }: Reveal): string {
  const { target: name, targetIsYou: you } = target(perspective, seat);
  if (!colour) return t('lastCard.reveal.noColour', { name, you });
  return t(bluff ? 'lastCard.reveal.bluff' : 'lastCard.reveal.honest', { name, you, colour: colourName(colour) });
}

export interface ScoreSheetData {
  readonly headline: string;
  readonly reason: string;
  readonly rows: readonly { name: string; won: boolean; cards: Card[]; held: number; score: number }[];
}

/** The end of a round or of the game: who won, why, and every hand. */
export function scoreSheet({ view, perspective, turn }: CardSnapshot): ScoreSheetData | null {
  const { ending, options } = view;
  if (!ending) return null;
  const winners = turn === null ? view.winners : ending.winners;
  const wentOut = ending.hands.findIndex((hand) => hand.length === 0);
  const how = wentOut < 0 ? ENDINGS[ending.reason] : msg('lastCard.sheet.wentOut', subject(perspective, wentOut));
  const standing =
    turn === null
      ? msg('lastCard.sheet.finalPoints', {
          ending: how,
          points: ending.points,
          total: at(view.scores, at(winners, 0)),
        })
      : msg('lastCard.sheet.points', { ending: how, points: ending.points, target: options.target });
  return {
    headline:
      turn === null
        ? t('lastCard.sheet.gameWon', subjects(perspective, winners))
        : t('lastCard.sheet.roundWon', { ...subjects(perspective, winners), round: view.round + 1 }),
    reason: format(options.target > 0 ? standing : how),
    rows: ending.hands.map((codes, seat) => {
      const cards = codes.map(cardOf);
      return {
        name: format(seatName(perspective.names, seat)),
        won: winners.includes(seat),
        cards,
        held: pointsOf(cards),
        score: at(view.scores, seat),
      };
    }),
  };
}

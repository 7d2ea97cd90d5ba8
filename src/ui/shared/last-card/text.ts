import { at, range } from '../../../core/arrays.ts';
import type { Message } from '../../../core/message.ts';
import { msg } from '../../../core/message.ts';
import { seatName, subject, subjects, target } from '../../../core/perspective.ts';
import { describeEnding } from '../../../games/last-card/describe.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import type { CardCode, Colour } from '../../../games/last-card/rules/cards.ts';
import { type Card, cardOf, challengeCost, colourName, faceName } from '../../../games/last-card/rules/cards.ts';
import { Hand } from '../../../games/last-card/rules/hand.ts';
import { type Move, parseMove } from '../../../games/last-card/rules/moves.ts';
import { isMatch } from '../../../games/last-card/rules/options.ts';
import { KNOCKED_OUT_POINTS, teamOf } from '../../../games/last-card/rules/scoring.ts';
import type { LastCardView } from '../../../games/last-card/rules/view.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Snapshot } from '../../../session/table.ts';

type CardSnapshot = Snapshot<LastCard>;

/** What must be matched: "red or 7", "blue", "any card". */
export function toMatch({ colour, face }: LastCardView): string {
  if (!colour) return t('lastCard.match.any');
  return face
    ? t('lastCard.match.either', { colour: colourName(colour), face: faceName(face) })
    : format(colourName(colour));
}

/** Whose turn it is, and what the reader can do. */
export function status({ view, seat, turn, perspective, legal, wait, waitingFor }: CardSnapshot): string {
  if (turn === null) return t('lastCard.status.won', subjects(perspective, view.winners));
  const mover = subject(perspective, turn);
  if (view.phase === 'dealing') {
    // In a room, the server deals once everybody is ready.
    if (waitingFor?.length) return t('lastCard.status.waitingFor', subjects(perspective, waitingFor));
    const isWaiting = turn === perspective.you && !wait && legal.length === 0;
    return isWaiting ? t('lastCard.status.waiting') : t('lastCard.status.deals', mover);
  }
  if (wait?.for === 'pass-device')
    return t('lastCard.status.passDevice', { name: seatName(perspective.names, wait.seat) });
  if (wait?.for === 'handover') return t('lastCard.status.next', { name: mover.name });

  if (seat !== null && seat === perspective.you && isOut(view, seat)) {
    const place = view.finished.indexOf(seat) + 1;
    const next = { name: mover.name };
    return place > 0 ? t('lastCard.status.finished', { ...next, place }) : t('lastCard.status.knockedOut', next);
  }

  const own = legal.map(parseMove).filter((move) => move.seat === seat);
  const can = (kind: Move['kind']): boolean => own.some((move) => move.kind === kind);
  if (turn !== seat || legal.length === 0) return t('lastCard.status.toPlay', { ...mover, canJumpIn: can('play') });
  const reader = { name: mover.name, named: perspective.you === null };
  if (view.phase === 'naming') return t('lastCard.status.nameColour', reader);
  if (view.phase === 'roulette') return t('lastCard.status.roulette', reader);
  if (view.phase === 'run') return t('lastCard.status.run', { ...reader, face: view.face ?? '' });
  if (can('end')) return t('lastCard.status.stalled', reader);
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

/** A hand warns from this many cards below the limit. */
const NEAR_LIMIT = 5;

/** Whether a seat has left the round, by going out or by being knocked out. */
export function isOut({ finished, knockedOut }: LastCardView, seat: number): boolean {
  return finished.includes(seat) || knockedOut.includes(seat);
}

/** The place of a seat that has left. Without `playOn`, going out is simply the win. */
function describePlace({ finished, knockedOut, options }: LastCardView, seat: number): string | null {
  if (options.playOn && finished.includes(seat))
    return t('lastCard.seat.finished', { place: finished.indexOf(seat) + 1 });
  if (!knockedOut.includes(seat)) return null;
  return t('lastCard.seat.knockedOut', { place: options.players - knockedOut.indexOf(seat) });
}

/** How many more cards would knock a seat out, if that is few. */
function cardsToLimit({ options, counts, ending }: LastCardView, seat: number): number | null {
  const left = options.handLimit - at(counts, seat);
  return options.handLimit > 0 && left <= NEAR_LIMIT && !ending ? left : null;
}

export function limitWarning({ view, seat }: CardSnapshot): string | null {
  const left = seat === null ? null : cardsToLimit(view, seat);
  return left === null ? null : t('lastCard.limitWarning', { left });
}

/** Warnings for a seat: its place if it has left, an absent player, a last card, or a hand near the limit. */
export function seatAlerts({ view, seats }: CardSnapshot, seat: number): string[] {
  const { absence } = at(seats, seat);
  const left = cardsToLimit(view, seat);
  const alerts = [
    describePlace(view, seat),
    left !== null && t('lastCard.seat.nearLimit', { left }),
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
    ...(isMatch(options) ? [t('lastCard.seat.score', { points: at(scores, seat) })] : []),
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

/** The hand that a challenge has shown to this seat. */
export interface Reveal {
  readonly seat: number;
  readonly hand: readonly CardCode[];
  readonly bluff: boolean;
  /** The colour that it was judged by, which is not the one that the Draw 4 named. */
  readonly colour: Colour | null;
}

export function describeReveal({ perspective }: CardSnapshot, { seat, bluff, colour }: Reveal): string {
  const { target: name, targetIsYou: you } = target(perspective, seat);
  const count = challengeCost(bluff);
  if (!colour) return t('lastCard.reveal.noColour', { name, you, count });
  return t(bluff ? 'lastCard.reveal.bluff' : 'lastCard.reveal.honest', {
    name,
    you,
    count,
    colour: colourName(colour),
  });
}

export interface ScoreSheetData {
  readonly headline: string;
  readonly reason: string;
  /** `held` is what a hand counts, and `note` the place of a seat that left the round. */
  readonly rows: readonly {
    name: string;
    note: string | null;
    won: boolean;
    cards: Card[];
    held: number;
    score: number;
  }[];
}

/** How a match stands after a round that ended as `ending` says. */
function describeStanding(
  { options, turn, scores, winners, round }: LastCardView,
  ending: Message,
  points: number,
): Message {
  const { target, rounds } = options;
  const lowest = options.scoring === 'lowest';
  if (turn === null) {
    const total = at(scores, at(winners, 0));
    return lowest
      ? msg('lastCard.sheet.lowestTotal', { ending, total })
      : msg('lastCard.sheet.finalPoints', { ending, points, total });
  }
  if (!lowest && rounds === 0) return msg('lastCard.sheet.points', { ending, points, target });
  return msg('lastCard.sheet.standing', { ending, lowest, points, target, rounds, round: round + 1 });
}

/** The end of a round or of the game: who won, why, and every hand. */
export function scoreSheet({ view, perspective, turn }: CardSnapshot): ScoreSheetData | null {
  const { ending, options } = view;
  if (!ending) return null;
  const winners = turn === null ? view.winners : ending.winners;
  const { firstOut, points } = ending;
  const how =
    ending.reason === 'out' && firstOut !== null
      ? msg('lastCard.sheet.wentOut', subject(perspective, firstOut))
      : describeEnding(ending);
  return {
    headline:
      turn === null
        ? t('lastCard.sheet.gameWon', subjects(perspective, winners))
        : t('lastCard.sheet.roundWon', { ...subjects(perspective, winners), round: view.round + 1 }),
    reason: format(isMatch(options) ? describeStanding(view, how, points) : how),
    rows: ending.hands.map((codes, seat) => {
      const cards = codes.map(cardOf);
      return {
        name: format(seatName(perspective.names, seat)),
        won: winners.includes(seat),
        cards,
        note: describePlace(view, seat),
        held: view.knockedOut.includes(seat) ? KNOCKED_OUT_POINTS : Hand.of(cards).points,
        score: at(view.scores, seat),
      };
    }),
  };
}

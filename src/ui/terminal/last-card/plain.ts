import { at } from '../../../core/arrays.ts';
import { commaList } from '../../../core/message.ts';
import { seatName } from '../../../core/perspective.ts';
import { cardHelp, describeJumpIn, describeMove, MAX_CARDS_NAMED } from '../../../games/last-card/describe.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { type Card, cardNames, cardOf, codesOf, copiesIn, faceName } from '../../../games/last-card/rules/cards.ts';
import type { LastCardEvent } from '../../../games/last-card/rules/events.ts';
import { formatMove, type Move, parseMove } from '../../../games/last-card/rules/moves.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import type { Table } from '../../../session/table.ts';
import { jumpInsFor, othersWhoMayJumpIn } from '../../shared/last-card/jumping-in.ts';
import { isOut, limitWarning, opponents, scoreSheet, seatNotes, status, toMatch } from '../../shared/last-card/text.ts';
import type { PlainGame } from '../terminal-game.ts';
import { movesTyped } from './typed-moves.ts';

/** A call sorts first, then plays with a call, so that choice 1 never misses the call. */
function sortRank(move: Move): number {
  if (move.kind === 'call') return 0;
  return move.kind === 'play' && move.call ? 1 : 2;
}

/** Where `more` is legal: all the hand's cards of that number, once for each card that can end up on top. */
function runsOf(moves: readonly Move[], hand: readonly Card[]): Card[][] {
  const openers = moves.flatMap((move) => (move.kind === 'play' && move.more ? [move.card] : []));
  const without = (cards: readonly Card[], card: Card): Card[] => cards.toSpliced(cards.indexOf(card), 1);
  return [...new Set(hand)].flatMap((last) => {
    const rest = without(hand, last).filter(({ face }) => face === last.face);
    const first = rest.find((card) => openers.includes(card));
    return first ? [[first, ...without(rest, first), last]] : [];
  });
}

/** The last card carries the call if it can. If it needs a seat, it is left for the next prompt. */
function* movesOfRun(table: Table<LastCard>, cards: readonly Card[]): Iterable<string> {
  for (const { code } of cards.slice(0, -1)) yield `${table.snapshot.seat} play ${code} more`;
  const last = `${table.snapshot.seat} play ${at(cards, cards.length - 1).code}`;
  yield* [`${last} call`, last].filter((move) => table.snapshot.legal.includes(move)).slice(0, 1);
}

export function plainLastCard(table: Table<LastCard>): PlainGame {
  return {
    examples: ['r7', ...(table.snapshot.view.options.multiPlay ? ['r5 y5 g5'] : []), 'wild blue', 'draw'],

    describePosition() {
      const { snapshot } = table;
      const { view, perspective, seat } = snapshot;
      if (view.ending) return [];
      const others = opponents(snapshot).map((other) =>
        seatNotes(snapshot, other).reduce(
          (text, note) => t('lastCard.plain.seatWithNote', { seat: text, note }),
          isOut(view, other)
            ? format(seatName(perspective.names, other))
            : t('lastCard.plain.seatCount', {
                name: seatName(perspective.names, other),
                count: at(view.counts, other),
              }),
        ),
      );
      const warning = limitWarning(snapshot);
      return [
        t('lastCard.plain.table', {
          others: commaList(others),
          drawCount: view.drawCount,
          top: cardNames(view.discard.slice(-1)),
          match: toMatch(view),
        }),
        ...(seat === null || isOut(view, seat) ? [] : [t('lastCard.plain.hand', { cards: cardNames(view.hand) })]),
        ...(warning ? [warning] : []),
        status(snapshot),
      ];
    },

    /** For the cards that the familiar deck lacks. */
    explanations() {
      const { options, hand } = table.snapshot.view;
      const lines = hand.map(cardOf).flatMap((card) => {
        const help = copiesIn('full', card) === 0 && cardHelp(options, card);
        return help ? [t('lastCard.rule.card', { face: faceName(card.face), help })] : [];
      });
      return [...new Set(lines)];
    },

    choices() {
      const { snapshot } = table;
      const { names } = snapshot.perspective;
      const own = snapshot.legal.map(parseMove).sort((first, second) => sortRank(first) - sortRank(second));
      const others = othersWhoMayJumpIn(snapshot).flatMap((seat) => jumpInsFor(snapshot.view, seat));
      const runs = runsOf(own, snapshot.view.hand.map(cardOf)).map((cards) => ({
        moves: movesOfRun(table, cards),
        label: t('lastCard.plain.playRun', { cards: cardNames(codesOf(cards)) }),
      }));
      const listed = [...own, ...others].filter((move) => move.kind !== 'play' || !move.more);
      const singles = listed.map((move) => {
        const isJumpIn = move.kind === 'play' && move.seat !== snapshot.turn;
        const action = isJumpIn ? describeJumpIn(move, names) : describeMove(move, names);
        const label =
          move.seat === snapshot.seat
            ? capitalised(format(action))
            : t('lastCard.plain.choiceFor', { name: seatName(names, move.seat), move: action });
        return { moves: [formatMove(move)], label };
      });
      const afterPlays = listed.findLastIndex(({ kind }) => kind === 'play') + 1;
      return [...singles.slice(0, afterPlays), ...runs, ...singles.slice(afterPlays)];
    },

    toNotation: (typed) => movesTyped(typed, table.snapshot),

    describeDetails(events: readonly LastCardEvent[]) {
      return events.flatMap((event) => {
        if (event.kind === 'challenged' && event.hand)
          return [t('lastCard.plain.challengedHand', { cards: cardNames(event.hand) })];
        // The other screens show these cards, where the event's sentence only counts them.
        if (event.kind === 'turned-up' && event.cards.length > MAX_CARDS_NAMED)
          return [t('lastCard.plain.turnedUp', { cards: cardNames(event.cards) })];
        if (event.kind === 'discarded' && event.cards.length > 0)
          return [t('lastCard.plain.discarded', { cards: cardNames(event.cards) })];
        if (event.kind !== 'round-ended') return [];
        return (scoreSheet(table.snapshot)?.rows ?? []).map(({ name, note, cards, score }) =>
          t('lastCard.plain.sheetRow', {
            name: note ? t('lastCard.plain.seatWithNote', { seat: name, note }) : name,
            count: cards.length,
            cards: cardNames(codesOf(cards)),
            score,
          }),
        );
      });
    },
  };
}

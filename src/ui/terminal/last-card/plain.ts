import { at } from '../../../core/arrays.ts';
import { HueboxError } from '../../../core/errors.ts';
import { commaList, msg } from '../../../core/message.ts';
import { seatName } from '../../../core/perspective.ts';
import { normalise } from '../../../core/text.ts';
import { describeJumpIn, describeMove } from '../../../games/last-card/describe.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { cardName, cardNames, codesOf, KINDS, parseCard } from '../../../games/last-card/rules/cards.ts';
import type { LastCardEvent } from '../../../games/last-card/rules/events.ts';
import { formatMove, type Move, parseMove } from '../../../games/last-card/rules/moves.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import type { Table } from '../../../session/table.ts';
import { jumpInsFor, othersWhoMayJumpIn } from '../../shared/last-card/jumping-in.ts';
import { opponents, scoreSheet, seatNotes, status, toMatch } from '../../shared/last-card/text.ts';
import type { PlainGame } from '../terminal-game.ts';

/** A call sorts first, then plays with a call, so that choice 1 never misses the call. */
function sortRank(move: Move): number {
  if (move.kind === 'call') return 0;
  return move.kind === 'play' && move.call ? 1 : 2;
}

/** Accepts moves as they are printed: "red skip", "play wild, naming blue, and call". "draw 4" alone takes a penalty. */
function replaceCardNames(typed: string): string {
  const words = normalise(typed.replace(/,|\b(naming|and)\b/gi, ' ')).replace(/^draw \d+$/, 'draw');
  return KINDS.reduce((text, card) => text.replace(normalise(format(cardName(card))), card.code), words);
}

export function plainLastCard(table: Table<LastCard>): PlainGame {
  return {
    examples: ['r7', 'wild blue', 'draw'],

    describePosition() {
      const { snapshot } = table;
      const { view, perspective, seat } = snapshot;
      if (view.ending) return [];
      const others = opponents(snapshot).map((other) =>
        seatNotes(snapshot, other).reduce(
          (text, note) => t('lastCard.plain.seatWithNote', { seat: text, note }),
          t('lastCard.plain.seatCount', { name: seatName(perspective.names, other), count: at(view.counts, other) }),
        ),
      );
      return [
        t('lastCard.plain.table', {
          others: commaList(others),
          drawCount: view.drawCount,
          top: cardNames(view.discard.slice(-1)),
          match: toMatch(view),
        }),
        ...(seat === null ? [] : [t('lastCard.plain.hand', { cards: cardNames(view.hand) })]),
        status(snapshot),
      ];
    },

    choices() {
      const { snapshot } = table;
      const { names } = snapshot.perspective;
      const own = snapshot.legal.map(parseMove).sort((first, second) => sortRank(first) - sortRank(second));
      const others = othersWhoMayJumpIn(snapshot).flatMap((seat) => jumpInsFor(snapshot.view, seat));
      return [...own, ...others].map((move) => {
        const isJumpIn = move.kind === 'play' && move.seat !== snapshot.turn;
        const action = isJumpIn ? describeJumpIn(move, names) : describeMove(move, names);
        const label =
          move.seat === snapshot.seat
            ? capitalised(format(action))
            : t('lastCard.plain.choiceFor', { name: seatName(names, move.seat), move: action });
        return { move: formatMove(move), label };
      });
    },

    toNotation(typed) {
      const text = replaceCardNames(typed);
      if (/^\d/.test(text)) return text;
      const verb = parseCard(at(text.split(' '), 0)) ? 'play ' : '';
      const { seat, legal } = table.snapshot;
      // With no hand on show, a call or a catch belongs to whoever can make it.
      const matching = seat === null ? legal.filter((move) => move.replace(/^\d+ /, '') === text) : [];
      if (matching.length > 1) throw new HueboxError(msg('lastCard.plain.whoMoves'));
      return matching[0] ?? `${seat ?? 0} ${verb}${text}`;
    },

    describeDetails(events: readonly LastCardEvent[]) {
      return events.flatMap((event) => {
        if (event.kind === 'challenged' && event.hand)
          return [t('lastCard.plain.challengedHand', { cards: cardNames(event.hand) })];
        if (event.kind !== 'round-ended') return [];
        return (scoreSheet(table.snapshot)?.rows ?? []).map(({ name, cards, score }) =>
          t('lastCard.plain.sheetRow', { name, count: cards.length, cards: cardNames(codesOf(cards)), score }),
        );
      });
    },
  };
}

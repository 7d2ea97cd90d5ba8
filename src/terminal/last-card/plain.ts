import { jumpInsFor, othersWhoMayJumpIn } from '../../controls/last-card/jumping-in.ts';
import { opponents, scoreSheet, seatNotes, status, toMatch } from '../../controls/last-card/words.ts';
import { at } from '../../engine/lists.ts';
import { capitalised, counted, keyword } from '../../engine/text.ts';
import { cardName, codesOf, KINDS, parseCard } from '../../last-card/cards.ts';
import type { LastCardEvent } from '../../last-card/events.ts';
import type { LastCard } from '../../last-card/game.ts';
import { describeMove, formatMove, type Move, parseMove } from '../../last-card/moves.ts';
import { cardNames } from '../../last-card/sentences.ts';
import type { Table } from '../../table/table.ts';
import type { PlainGame } from '../game-screen.ts';

/** A call, then the plays that carry one, come first: the first choice is never a blunder of forgetting. */
function urgency(move: Move): number {
  if (move.kind === 'call') return 0;
  return move.kind === 'play' && move.call ? 1 : 2;
}

/** Takes cards as they are printed: "red skip", "play wild, naming blue, and call". A bare "draw 4" takes a penalty. */
function inNotation(typed: string): string {
  const words = keyword(typed.replace(/,|\b(naming|and)\b/gi, ' ')).replace(/^draw \d+$/, 'draw');
  return KINDS.reduce((text, card) => text.replace(keyword(cardName(card)), card.code), words);
}

export function plainCards(table: Table<LastCard>): PlainGame {
  return {
    examples: '"r7", "wild blue" or "draw"',

    situation() {
      const { snapshot } = table;
      const { view, seats, seat } = snapshot;
      if (view.ending) return [];
      const others = opponents(snapshot).map((other) =>
        [
          `${at(seats, other).name} ${at(view.counts, other)}`,
          ...seatNotes(snapshot, other).map((note) => `(${note})`),
        ].join(' '),
      );
      return [
        `Cards held: ${others.join(', ')}. Draw pile: ${view.drawCount}. Top card: ${cardNames(view.discard.slice(-1))}. Match ${toMatch(view)}.`,
        ...(seat === null ? [] : [`Your hand: ${cardNames(view.hand)}.`]),
        status(snapshot),
      ];
    },

    choices() {
      const { snapshot } = table;
      const { names } = snapshot.voice;
      const own = snapshot.legal.map(parseMove).sort((first, second) => urgency(first) - urgency(second));
      const others = othersWhoMayJumpIn(snapshot).flatMap((seat) => jumpInsFor(snapshot.view, seat));
      return [...own, ...others].map((move) => {
        const act = describeMove(move, names, move.seat === snapshot.turn ? 'play' : 'jump in with');
        return {
          move: formatMove(move),
          label: move.seat === snapshot.seat ? capitalised(act) : `${names[move.seat]}: ${act}`,
        };
      });
    },

    complete(typed) {
      const text = inNotation(typed);
      if (/^\d/.test(text)) return text;
      const verb = parseCard(at(text.split(' '), 0)) ? 'play ' : '';
      return `${table.snapshot.seat ?? 0} ${verb}${text}`;
    },

    remarks(news: readonly LastCardEvent[]) {
      return news.flatMap((event) => {
        if (event.kind === 'challenged' && event.hand) return [`The challenged hand: ${cardNames(event.hand)}.`];
        if (event.kind !== 'round-ended') return [];
        return (scoreSheet(table.snapshot)?.rows ?? []).map(
          ({ name, cards, score }) =>
            `${name}: ${cardNames(codesOf(cards)) || 'no cards'}. Score: ${counted(score, 'point')}.`,
        );
      });
    },
  };
}

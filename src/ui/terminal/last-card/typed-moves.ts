import { at } from '../../../core/arrays.ts';
import { HueboxError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import { seatName } from '../../../core/perspective.ts';
import { normalise } from '../../../core/text.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { type Card, COLOURS, cardName, KINDS, parseCard } from '../../../games/last-card/rules/cards.ts';
import type { LastCardView } from '../../../games/last-card/rules/view.ts';
import { format } from '../../../messages/translator.ts';
import type { Snapshot } from '../../../session/table.ts';

function withoutFillers(text: string): string {
  return normalise(text.replace(/,|\b(naming|and)\b/gi, ' '));
}

/** "swapping with Iris", "swap Iris" and, after a 7 or Trade Hands and its colour, "Iris" become "swap 1". */
function replaceSeatName(text: string, names: readonly string[]): string {
  const [, before, rest] =
    /^(.+) swap(?:ping)?(?: with)? (.+)$/.exec(text) ??
    /^(.*7|.*trade(?: hands)? \S+) (?!call$|more$|[rgby]7$)(.+)$/.exec(text) ??
    [];
  if (!rest || /^\d+( call)?$/.test(rest)) return text;
  const seat = names.findIndex((_, index) => withoutFillers(format(seatName(names, index))) === rest);
  return seat < 0 ? text : `${before} swap ${seat}`;
}

/** The longest names go first, since "Draw 4" is part of "red Draw 4", and "red Skip" of "red Skip Everyone". */
function replaceCardNames(text: string): string {
  return KINDS.map((card) => ({ name: normalise(format(cardName(card))), code: card.code }))
    .sort((first, second) => second.name.length - first.name.length)
    .reduce((replaced, { name, code }) => replaced.replaceAll(name, code), text);
}

/** "draw 4" alone takes cards, unless it is not the penalty and names a card in the hand. */
function isDraw(text: string, { pending, hand }: LastCardView): boolean {
  return /^draw \d+$/.test(text) && (text === `draw ${pending}` || !hand.includes(replaceCardNames(text)));
}

/** The rules judge one card at a time, so a run that would break off half-way is refused before its first card. */
function checkRun(cards: readonly Card[], { hand }: LastCardView): void {
  const { face } = at(cards, 0);
  if (cards.some((card) => !card.isNumber || card.face !== face)) throw new HueboxError(msg('lastCard.plain.notARun'));
  for (const card of cards) {
    const count = hand.filter((code) => code === card.code).length;
    if (cards.filter((other) => other === card).length > count)
      throw new HueboxError(msg('lastCard.plain.tooFewHeld', { card: cardName(card), count }));
  }
}

/**
 * The moves that a typed line stands for. Besides notation it accepts moves as they are printed ("red skip",
 * "play wild, naming blue, and call"), a colour alone, and several cards ("r5 y5 g5").
 */
export function movesTyped(typed: string, { view, seat, turn, legal, perspective }: Snapshot<LastCard>): string[] {
  const line = replaceSeatName(withoutFillers(typed), perspective.names);
  const text = isDraw(line, view) ? 'draw' : replaceCardNames(line);
  if (/^\d/.test(text)) return [text];
  const mover = seat ?? turn ?? 0;
  const colour = COLOURS.find((name) => text === name || text === `name ${name}`);
  if (colour) return [`${mover} colour ${colour}`];

  const words = text.replace(/^play /, '').split(' ');
  const end = words.findIndex((word) => !parseCard(word));
  const cards = words.slice(0, end < 0 ? undefined : end).flatMap((word) => parseCard(word) ?? []);
  if (cards.length > 1) checkRun(cards, view);
  if (cards.length > 0) {
    const leading = cards.slice(0, -1).map(({ code }) => `${mover} play ${code} more`);
    return [...leading, `${mover} play ${words.slice(leading.length).join(' ')}`];
  }

  // With no hand on show, a call or a catch belongs to whoever can make it.
  const matching = seat === null ? legal.filter((move) => move.replace(/^\d+ /, '') === text) : [];
  if (matching.length > 1) throw new HueboxError(msg('lastCard.plain.whoMoves'));
  return [matching[0] ?? `${mover} ${text}`];
}

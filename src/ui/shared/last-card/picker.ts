// The questions that a move can need answered first: who makes it, which colour it names, and with whom it swaps.
import { at } from '../../../core/arrays.ts';
import { seatName } from '../../../core/perspective.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { type Card, type Colour, cardName, cardOf, colourName } from '../../../games/last-card/rules/cards.ts';
import type { Move, Play } from '../../../games/last-card/rules/moves.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Snapshot } from '../../../session/table.ts';

export interface Choice {
  readonly label: string;
  readonly colour?: Colour | null;
  /** The seat that it names, if it names one. */
  readonly seat?: number | null;
  choose(): void;
}

export interface Picker {
  readonly title: string;
  readonly choices: readonly Choice[];
  /** The card that the choice is for. */
  readonly card?: Card;
  /** False where the choice is the only move there is. */
  readonly mayCancel: boolean;
}

/** Receives the moves that agree with a choice. */
type OnChoice = (moves: readonly Move[]) => void;

function colourChoices(moves: readonly Extract<Move, { colour: unknown }>[], onChoice: OnChoice): Choice[] {
  return [...new Set(moves.flatMap(({ colour }) => colour ?? []))].map((colour) => ({
    label: format(colourName(colour)),
    colour,
    choose: () => onChoice(moves.filter((move) => move.colour === colour)),
  }));
}

/** Asks for the colour of the card on the pile. Null unless that is the move to make. */
export function namingPicker({ view }: Snapshot<LastCard>, legal: readonly Move[], onChoice: OnChoice): Picker | null {
  const namings = legal.filter((move) => move.kind === 'colour');
  if (namings.length === 0) return null;
  const card = cardOf(at(view.discard, view.discard.length - 1));
  const title =
    view.phase === 'roulette'
      ? t('lastCard.picker.roulette')
      : t('lastCard.picker.openingColour', { card: cardName(card) });
  return { title, choices: colourChoices(namings, onChoice), card, mayCancel: false };
}

/** Asks about the first thing in which these catches or plays differ. Null if there are none. */
export function pickerAmong(snapshot: Snapshot<LastCard>, moves: readonly Move[], onChoice: OnChoice): Picker | null {
  const [first] = moves;
  if (!first) return null;
  const seats = [...new Set(moves.map(({ seat }) => seat))];
  if (seats.length === 1) {
    const plays = moves.filter((move) => move.kind === 'play');
    return playPicker(snapshot, plays, onChoice);
  }
  const choices = seats.map((seat) => ({
    label: format(seatName(snapshot.perspective.names, seat)),
    seat,
    choose: () => onChoice(moves.filter((move) => move.seat === seat)),
  }));
  return {
    title: t(first.kind === 'catch' ? 'lastCard.picker.catcher' : 'lastCard.picker.jumper'),
    choices,
    mayCancel: true,
  };
}

function playPicker({ view, perspective }: Snapshot<LastCard>, plays: readonly Play[], onChoice: OnChoice): Picker {
  const { card } = at(plays, 0);
  const colours = colourChoices(plays, onChoice);
  if (colours.length > 1) return { title: t('lastCard.picker.colour'), choices: colours, card, mayCancel: true };
  const choices = plays.map((play) => {
    const seat = play.swap ?? 0;
    const label = t('lastCard.picker.seat', { name: seatName(perspective.names, seat), cards: at(view.counts, seat) });
    return { label, seat, choose: () => onChoice([play]) };
  });
  return { title: t('lastCard.picker.swap'), choices, card, mayCancel: true };
}

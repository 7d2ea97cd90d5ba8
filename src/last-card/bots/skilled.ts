import type { Bot, Sight } from '../../engine/bot.ts';
import type { Chance } from '../../engine/chance.ts';
import { at } from '../../engine/lists.ts';
import { type Card, cardOf, WILD } from '../cards.ts';
import type { LastCard } from '../game.ts';
import type { Move } from '../moves.ts';
import { holdsColour } from '../playable.ts';
import { areAllies, choicesAmong, freeMove, moveOfKind } from './choices.ts';
import { stateBehind } from './imagine.ts';
import { type Memory, recall } from './memory.ts';
import { bestRated, tableKind, weightsFor } from './policy.ts';
import { Prospect } from './prospect.ts';
import { search, Trial } from './search.ts';

/** A Draw 4 is challenged if its player has this many cards that might have the colour; fewer after a bluff. */
const SUSPICIOUS = { hand: 8, bluffersHand: 2 };

/** Whether the challenger has seen a card that proves the bluff. */
export function knowsOfBluff({ view: { challengeable } }: Sight<LastCard>, memory: Memory): boolean {
  return challengeable !== null && holdsColour(at(memory.hands, challengeable.seat).known, challengeable.colourBefore);
}

function doubtsDrawFour(sight: Sight<LastCard>, memory: Memory): boolean {
  const { challengeable, options, counts } = sight.view;
  if (!challengeable?.colourBefore || areAllies(options, sight.seat, challengeable.seat)) return false;
  const suspects = Math.min(memory.suspects, at(counts, challengeable.seat));
  const limit = memory.bluffers.includes(challengeable.seat) ? SUSPICIOUS.bluffersHand : SUSPICIOUS.hand;
  return suspects >= limit || knowsOfBluff(sight, memory);
}

/** The position with every hidden card blank, which is enough to rate moves. */
function faceDown({ view, seat }: Sight<LastCard>, chance: Chance): LastCard['state'] {
  const hands = view.counts.map((size, other) =>
    other === seat ? view.hand.map(cardOf) : new Array<Card>(size).fill(WILD),
  );
  return stateBehind(view, hands, [], chance);
}

/** Jumping in sheds a card for free, unless that card would trade the hand for a larger one. */
function jumpIns(sight: Sight<LastCard>, memory: Memory, chance: Chance): Move[] {
  const prospect = new Prospect(faceDown(sight, chance), memory);
  return choicesAmong(sight.legal).filter((move) => {
    const { donor } = prospect.after(move);
    return donor === null || prospect.sizeOf(donor) <= prospect.hand.length;
  });
}

type Decide = (sight: Sight<LastCard>, memory: Memory, choices: Move[], chance: Chance) => Move;

/** Never misses a call or a catch, and leaves the choice of a card to `decide`. */
function skilledBot(remembers: boolean, decide: Decide): Bot<LastCard> {
  return {
    remembers,
    choose(sight, chance) {
      const only = sight.onTurn && sight.legal.length === 1 ? sight.legal[0] : freeMove(sight);
      if (only) return only;
      const memory = recall(sight.view, remembers ? sight.events : []);
      const challenge = moveOfKind(sight, 'challenge');
      if (challenge && doubtsDrawFour(sight, memory)) return challenge;
      const choices = sight.onTurn ? choicesAmong(sight.legal) : jumpIns(sight, memory, chance);
      return choices.length > 1 ? decide(sight, memory, choices, chance) : (choices[0] ?? null);
    },
  };
}

/** Rates its moves by what is on the table now. */
export const mediumBot = skilledBot(false, (sight, memory, choices, chance) =>
  bestRated(faceDown(sight, chance), memory, chance.shuffle(choices), weightsFor(tableKind(sight.view.options))),
);

/** Remembers the round, and tries its best-rated moves on deals that fit. */
export const hardBot = skilledBot(true, (sight, memory, choices, chance) =>
  search(new Trial(sight, memory, chance), choices),
);

// Colour Match's moves, events and rules as messages.

import { type Message, msg } from '../../core/message.ts';
import { formatCell } from './rules/board.ts';
import type { Move } from './rules/moves.ts';
import type { ColourMatchEvent, EndReason } from './rules/state.ts';

export function colourName(letter: string): Message {
  return msg('colourMatch.colour', { letter });
}

/** "5 red cubes". */
export function colouredCubes(count: number, letter: string): Message {
  return msg('colourMatch.colouredCubes', { count, colour: colourName(letter) });
}

export function describeMove(move: Move): Message {
  return msg('colourMatch.move', { kind: move.kind, cell: formatCell(move) });
}

/** Why the game ended, as a sentence. */
export function describeEnding(reason: EndReason): Message {
  return msg('colourMatch.ending', { reason });
}

export function describeEvent(event: ColourMatchEvent): Message {
  switch (event.kind) {
    case 'cleared': {
      const { by, cell, cells, colour, points } = event;
      const cubes = colouredCubes(cells.length, colour);
      return msg('colourMatch.event.cleared', { by, cell: formatCell(cell), cubes, points });
    }
    case 'missed': {
      const { cell, colour, lives } = event;
      return msg('colourMatch.event.missed', { cell: formatCell(cell), colour: colourName(colour), lives });
    }
    case 'ended':
      return msg('colourMatch.event.ended', { ending: describeEnding(event.reason), points: event.score });
  }
}

export function basicRules(): Message[] {
  return [
    msg('colourMatch.rule.paint'),
    msg('colourMatch.rule.groups'),
    msg('colourMatch.rule.falling'),
    msg('colourMatch.rule.power'),
    msg('colourMatch.rule.end'),
  ];
}

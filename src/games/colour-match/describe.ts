// Colour Match's moves, events and rules as messages.

import { type Message, msg } from '../../core/message.ts';
import { type Perspective, subject, subjects } from '../../core/perspective.ts';
import { formatCell } from './rules/board.ts';
import type { Move } from './rules/moves.ts';
import { type ColourMatchOptions, isLevel } from './rules/options.ts';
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

export function describeEvent(event: ColourMatchEvent, perspective: Perspective): Message {
  switch (event.kind) {
    case 'cleared': {
      const { by, seat, cells, colour, points } = event;
      const cubes = colouredCubes(cells.length, colour);
      const clear = { by, cell: formatCell(event.cell), cubes, stones: event.stones?.length ?? 0, points };
      return seat === undefined
        ? msg('colourMatch.event.cleared', clear)
        : msg('colourMatch.event.clearedBy', { ...clear, ...subject(perspective, seat) });
    }
    case 'missed': {
      const miss = { cell: formatCell(event.cell), colour: colourName(event.colour), lives: event.lives };
      return event.seat === undefined
        ? msg('colourMatch.event.missed', miss)
        : msg('colourMatch.event.missedBy', { ...miss, ...subject(perspective, event.seat) });
    }
    case 'ended': {
      const { reason, score: points, winners } = event;
      if (winners) return msg('colourMatch.event.won', { points, ...subjects(perspective, winners) });
      return reason === 'cleared'
        ? msg('colourMatch.event.wallCleared', { points })
        : msg('colourMatch.event.ended', { ending: describeEnding(reason), points });
    }
  }
}

export function basicRules(options: ColourMatchOptions): Message[] {
  return [
    ...(isLevel(options) ? [msg('colourMatch.rule.level')] : []),
    msg('colourMatch.rule.paint'),
    msg('colourMatch.rule.groups'),
    msg('colourMatch.rule.falling'),
    ...(isLevel(options) ? [msg('colourMatch.rule.stones')] : []),
    options.players > 1 ? msg('colourMatch.rule.duelEnd') : msg('colourMatch.rule.end'),
  ];
}

// A puzzle that fits a question. Its events tell nothing that the view does not.

import * as v from 'valibot';
import { msg } from '../../core/message.ts';
import {
  eventList,
  exactly,
  misfit,
  readPart,
  type Sampler,
  samplerByOptions,
  shape,
  wholeNumber,
} from '../../core/question.ts';
import { list, parsedBy, type Schema } from '../../core/schema.ts';
import type { ColourMatch } from './game.ts';
import { isColour, LETTERS } from './rules/board.ts';
import { type ColourMatchOptions, OPTIONS } from './rules/options.ts';
import { readStart } from './rules/start.ts';
import { type ColourMatchEvent, canMove, seatOnTurn } from './rules/state.ts';
import { type ColourMatchView, sampleState } from './rules/view.ts';

function textOf(letters: string, min: number, max = min): Schema<string> {
  const pattern = new RegExp(`^[${letters}]{${min},${max}}$`);
  return parsedBy(msg('question.letters', { letters, min, max, isExact: min === max }), (input) =>
    typeof input === 'string' && pattern.test(input) ? input : undefined,
  );
}

function samplerFor(options: ColourMatchOptions): Sampler<ColourMatch> {
  const { players, width, height } = options;
  const letters = LETTERS.slice(0, options.colours);
  const [seat, number, flag] = [wholeNumber(players - 1), wholeNumber(), exactly([true, false])];
  const [colour, winners] = [textOf(letters, 1), list(seat, players)];
  const reason = exactly(['lives', 'moves', 'cleared', 'stuck']);
  const own = { score: number, lives: wholeNumber(options.lives), movesLeft: wholeNumber(options.moves), power: flag };
  const viewSchema = shape({
    over: flag,
    reason: v.nullable(reason),
    board: list(textOf(options.refill ? letters : `${letters}X.`, width), height),
    next: colour,
    ...own,
    coming: textOf(letters, 0, options.preview),
    turn: v.nullable(seat),
    winners,
    seats: list(shape(own), players),
  });
  const cell = shape({ column: wholeNumber(width - 1), row: wholeNumber(height - 1) });
  const cells = list(cell, width * height);
  const move = { seat: v.optional(seat), cell, colour };
  const eventsSchema = eventList<ColourMatchEvent>({
    cleared: { by: exactly(['paint', 'power']), ...move, cells, stones: v.optional(cells), points: number },
    missed: { ...move, lives: number },
    ended: { reason, score: number, winners: v.optional(winners) },
  });

  return (question, rng) => {
    const view: ColourMatchView = { options, ...readPart('view', viewSchema, question.view) };
    if (view.board.length !== height) throw misfit('board');
    if (view.seats.length !== players) throw misfit('seats');
    const state = sampleState(view, rng);
    if (!state.ending) {
      if (!canMove(seatOnTurn(state))) throw misfit('turn');
      if (!state.board.cubes.some(isColour)) throw misfit('board');
      // Refuses a wall with gaps.
      if (!options.refill) readStart({ board: view.board, next: view.next }, () => options);
    }
    const events = readPart('events', eventsSchema, question.events);
    return { seat: readPart('seat', seat, question.seat), state, view, events };
  };
}

export const sampleColourMatch: Sampler<ColourMatch> = samplerByOptions(OPTIONS, samplerFor);

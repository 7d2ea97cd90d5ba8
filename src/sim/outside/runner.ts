import { briefFor } from '../../coach/brief.ts';
import type { Thinker } from '../../coach/thinker.ts';
import { HueboxError } from '../../engine/errors.ts';
import { at, range } from '../../engine/lists.ts';
import { Position, seatsToAsk } from '../../engine/position.ts';
import { type GameRecord, RECORD_FORMAT } from '../../engine/record.ts';
import { grouped } from '../../engine/text.ts';
import { findGame } from '../../games/catalog.ts';
import { threadedThinker } from '../../node/thinker.ts';
import { type Batch, type Bout, boutsOf, type Entrant, isLevel, type Outsider } from '../plan.ts';
import { checkLength } from '../play.ts';
import type { Runner } from '../runner.ts';
import { emptyTally, enter, type Tally } from '../tally.ts';
import { Program } from './program.ts';

/** An outside bot has broken the rules or the protocol. The record ends where it was asked. */
export class BotFault extends HueboxError {
  readonly record: GameRecord;

  constructor(message: string, record: GameRecord) {
    super(message);
    this.record = record;
  }
}

/** Plays one game at a time, with its own process for each outside bot. */
class Lane {
  readonly #think: Thinker;
  readonly #programs = new Map<Outsider, Program>();
  #last: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(think: Thinker) {
    this.#think = think;
  }

  run(batch: Batch): Promise<Tally> {
    const tally = this.#last.then(() => this.#play(batch));
    this.#last = tally;
    return tally;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#programs.values()].map((program) => program.close()));
  }

  async #play(batch: Batch): Promise<Tally> {
    const { game, entrants } = batch.plan;
    const tally = emptyTally(batch.plan);
    for (const bout of boutsOf(batch)) {
      const position = new Position(findGame(game), bout);
      while (!position.isOver) await this.#move(position, entrants, bout);
      enter(tally, bout, position);
    }
    return tally;
  }

  async #move(position: Position, entrants: readonly Entrant[], bout: Bout): Promise<void> {
    checkLength(position, bout);
    for (const seat of seatsToAsk(position)) {
      if (this.#isClosed) throw new HueboxError('The simulation has stopped.');
      const move = await this.#ask(at(entrants, (seat + bout.shift) % entrants.length), position, seat, bout);
      if (move) return position.advance(move);
    }
  }

  async #ask(entrant: Entrant, position: Position, seat: number, bout: Bout): Promise<object | null> {
    if (isLevel(entrant)) {
      const move = await this.#think('move', { brief: briefFor(position, seat), level: entrant });
      return move === null ? null : position.game.parseMove(move);
    }
    const program = this.#programs.get(entrant) ?? new Program(entrant);
    this.#programs.set(entrant, program);
    return program.choose(position, seat).catch((error: Error) => {
      const { seed, options, number } = bout;
      const where = `In game ${grouped(number + 1)}, at move ${grouped(position.length + 1)}`;
      const record = { format: RECORD_FORMAT, game: position.game.name, seed, options, moves: position.moveTexts() };
      throw new BotFault(`${where}, the bot "${entrant.name}" in seat ${seat} ${error.message}.`, record);
    });
  }
}

/** Outside bots do their work in their own processes, and `hard` on threads; this thread only deals and asks. */
export function programRunner(threads: number): Runner {
  const think = threadedThinker(threads);
  const lanes = range(threads).map(() => new Lane(think));
  let batches = 0;
  return {
    run: (batch) => at(lanes, batches++ % threads).run(batch),
    close: async () => {
      await Promise.all(lanes.map((lane) => lane.close()));
    },
  };
}

import { briefFor } from '../coach/brief.ts';
import { runTask } from '../coach/tasks.ts';
import { HueboxError, messageOf } from '../engine/errors.ts';
import { readInteger } from '../engine/fields.ts';
import type { Position } from '../engine/position.ts';
import { seatsOf } from '../engine/record.ts';
import { positionOf } from '../games/catalog.ts';
import { print } from '../node/output.ts';
import { readRecordFile } from '../node/read-file.ts';
import { readEntrant } from '../sim/entrants.ts';
import { isLevel, type Outsider } from '../sim/plan.ts';
import { asUsage } from './flags.ts';

interface HintFlags {
  readonly bot: string;
  readonly seat?: number;
  readonly timeout: number;
  readonly json?: boolean;
}

async function askOutsider(bot: Outsider, position: Position, seat: number): Promise<string | null> {
  const { Program } = await import('../sim/outside/program.ts');
  const program = new Program(bot);
  // A signal would otherwise end this process without ending the bot's.
  process.once('SIGINT', () => process.exit(1)).once('SIGTERM', () => process.exit(1));
  try {
    const move = await program.choose(position, seat);
    return move && position.game.formatMove(move);
  } catch (error) {
    throw new HueboxError(`The bot "${bot.name}" ${messageOf(error)}.`);
  } finally {
    await program.close();
  }
}

export async function hint(file: string, flags: HintFlags): Promise<void> {
  const bot = readEntrant(flags.bot, flags.timeout);
  const record = await readRecordFile(file);
  const position = positionOf(record);
  if (position.isOver) throw new HueboxError('That game is over, so there is no move to make. Try "huebox review".');
  const seat = asUsage(() => readInteger('--seat', flags.seat ?? position.turn, 0, position.seatCount - 1));
  if (position.legalMoves(seat).length === 0) {
    throw new HueboxError(`Seat ${seat} has no move here; it is seat ${position.turn}'s turn.`);
  }
  const names = seatsOf(position.game, record).map(({ name }) => name);
  const { move, reason } = isLevel(bot)
    ? runTask('hint', { brief: briefFor(position, seat), level: bot, names })
    : { move: await askOutsider(bot, position, seat), reason: undefined };
  if (flags.json) print(JSON.stringify({ move }));
  else print(move ?? 'No move.', ...(reason ? [reason] : []));
}

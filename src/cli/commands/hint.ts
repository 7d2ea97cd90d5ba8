import type { Command } from 'commander';
import { HueboxError } from '../../core/errors.ts';
import { type Message, msg } from '../../core/message.ts';
import type { Position } from '../../core/position.ts';
import { seatsOf } from '../../core/record.ts';
import { positionOf } from '../../games/list.ts';
import { format, t } from '../../messages/translator.ts';
import { print } from '../../platform/node/output.ts';
import { readRecordFile } from '../../platform/node/read-file.ts';
import { botRequest } from '../../session/bot-request.ts';
import type { OutsideBot } from '../../sim/bots.ts';
import { botsHelp, integerParser, seatOption, timeoutOption } from '../flags.ts';

interface HintFlags {
  readonly bot: string;
  readonly seat?: number;
  readonly timeout: number;
  readonly json?: boolean;
}

export function addHintCommand(program: Command): void {
  program
    .command('hint')
    .description(t('cli.hint.description'))
    .argument('<file>', t('cli.argument.record'))
    .option('--bot <name>', t('cli.hint.flag.bot'), 'hard')
    .addOption(seatOption(t('cli.hint.flag.seat')))
    .addOption(timeoutOption())
    .option('--json', t('cli.hint.flag.json', { example: '{"move": "..."}' }))
    .addHelpText('after', botsHelp)
    .action(hint);
}

async function askOutsideBot(bot: OutsideBot, position: Position, seat: number): Promise<string | null> {
  const [{ BotProcess }, { BotFault }] = await Promise.all([
    import('../../sim/outside/bot-process.ts'),
    import('../../sim/outside/protocol.ts'),
  ]);
  const child = new BotProcess(bot);
  // The default signal handlers skip the `exit` event, which is what kills the bot's process.
  process.once('SIGINT', () => process.exit(1)).once('SIGTERM', () => process.exit(1));
  try {
    const move = await child.choose(position, seat);
    return move && position.game.formatMove(move);
  } catch (error) {
    throw error instanceof BotFault ? new HueboxError(error.describe(msg('bot.named', { name: bot.name }))) : error;
  } finally {
    await child.close();
  }
}

async function hint(file: string, flags: HintFlags): Promise<void> {
  const [{ isBuiltIn, parseBot }, { executeTask }] = await Promise.all([
    import('../../sim/bots.ts'),
    import('../../session/tasks.ts'),
  ]);
  const bot = parseBot(flags.bot, flags.timeout);
  const record = await readRecordFile(file);
  const position = positionOf(record);
  const { turn } = position;
  if (turn === null) throw new HueboxError(msg('cli.hint.gameOver'));
  const seat = integerParser('--seat', 0, position.seatCount - 1)(flags.seat ?? turn);
  if (position.legalMoves(seat).length === 0) throw new HueboxError(msg('cli.hint.notOnTurn', { seat, turn }));
  const names = seatsOf(position.game, record).map(({ name }) => name);
  const { move, reason }: { move: string | null; reason?: Message } = isBuiltIn(bot)
    ? await executeTask('hint', { request: botRequest(position, seat), level: bot, names })
    : { move: await askOutsideBot(bot, position, seat) };
  if (flags.json) print(JSON.stringify({ move }));
  else print(move ?? t('cli.hint.noMove'), ...(reason ? [format(reason)] : []));
}

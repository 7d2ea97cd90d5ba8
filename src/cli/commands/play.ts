// The command of each game: `huebox last-card`, `huebox colour-match`.

import { once } from 'node:events';
import { type Command, Option } from 'commander';
import { HueboxError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { commaList, type Message, msg } from '../../core/message.ts';
import { seatsOf } from '../../core/record.ts';
import { computerSeat } from '../../core/seats.ts';
import { findGame } from '../../games/list.ts';
import { presetName } from '../../messages/game-text.ts';
import { format, formatDate, t } from '../../messages/translator.ts';
import { print } from '../../platform/node/output.ts';
import { openProfile } from '../../platform/node/profile.ts';
import { readRecordFile } from '../../platform/node/read-file.ts';
import { removeStaleFilesOf } from '../../platform/node/write-file.ts';
import { findParIfPossible } from '../../session/par.ts';
import { challengeFor } from '../../storage/challenges.ts';
import { dailyDate } from '../../storage/daily.ts';
import { LocalSession, type PlayOptions } from '../../storage/local-session.ts';
import type { Profile } from '../../storage/profile.ts';
import { canBeRanked, isResumedByDate, readSave, type Save, withSeedKnown } from '../../storage/saves.ts';
import { resultNotes } from '../../ui/shared/after-game.ts';
import { openDaily, readDate, splitDailyLink } from '../../ui/shared/colour-match/challenge-link.ts';
import { gameLink } from '../../ui/shared/game-link.ts';
import { hasDisplay, openInBrowser, serveBrowserApp } from '../../ui/terminal/browser.ts';
import { terminalGame } from '../../ui/terminal/games.ts';
import { localGameScene } from '../../ui/terminal/scenes/local-game.ts';
import { dailyShare } from '../../ui/terminal/scenes/share.ts';
import {
  asUsage,
  botsHelp,
  hasRuleFlags,
  optionsFromFlags,
  optionsHelp,
  paceOption,
  type RuleFlags,
  seedOption,
  timeoutOption,
  withRuleFlags,
} from '../flags.ts';
import { withLanguage } from '../language.ts';
import type { Seating } from '../own-bots/seating.ts';
import { createRecordFile } from '../record-file.ts';
import { isPlain, prepareFullScreen, printNotices, runFullScreen, stopSignal } from '../terminal.ts';
import { levelRoute, playLevel } from './levels.ts';

const NEW_GAME_FLAGS = ['preset', 'rule', 'rules', 'seed'];
/** In milliseconds. Only a very long game's par takes longer, and it is then shown when it comes. */
const PAR_WAIT = 5000;

interface PlayFlags extends RuleFlags {
  readonly seed?: string;
  readonly pace?: number;
  readonly plain?: boolean;
  readonly record?: string;
  readonly load?: string;
  readonly watch?: boolean;
  readonly bots?: string;
  readonly timeout?: number;
  /** A date or a challenge link, or true for today. */
  readonly daily?: string | true;
  readonly level?: string;
  readonly terminal?: boolean;
}

export function addPlayCommand(program: Command, game: Game): void {
  const { aliases, summary, description, prefersBrowser, hasDailyAndLevels } = terminalGame(game).command;
  const command = withRuleFlags(program.command(game.name))
    .aliases(aliases)
    .summary(format(summary))
    .description(format(description))
    .addOption(seedOption())
    .option('--plain', t('cli.flag.plain'))
    .option('--record <file>', t('cli.play.flag.record'))
    .addOption(new Option('--load <file>', t('cli.play.flag.load')).conflicts(NEW_GAME_FLAGS))
    .addOption(paceOption())
    .option('--watch', t('cli.play.flag.watch'))
    .option('--bots <a,b,...>', t('cli.play.flag.bots'))
    .addOption(timeoutOption())
    .addHelpText('after', botsHelp)
    .addHelpText('after', () => optionsHelp(game));
  if (prefersBrowser) command.option('--terminal', t('cli.play.flag.terminal'));
  if (hasDailyAndLevels) {
    const others = [...NEW_GAME_FLAGS, 'bots', 'load', 'watch'];
    command.addOption(new Option('--daily [date|link]', t('cli.play.flag.daily')).conflicts(others));
    command.addOption(
      new Option('--level <number>', t('cli.play.flag.level')).conflicts([...others, 'daily', 'record']),
    );
  }
  const play = prefersBrowser ? playInBrowser : playInTerminal;
  // `--pace` may also come before the command's name.
  command.action((flags: PlayFlags) => play(game, { ...program.opts(), ...flags }));
}

function wantsNewGame(flags: PlayFlags): boolean {
  return hasRuleFlags(flags) || flags.seed !== undefined;
}

function dailyAddress(daily: string | true): [date: string, query: string] {
  const [date, query] = splitDailyLink(daily === true ? '' : daily);
  return [date && asUsage(() => readDate(date)), query];
}

/** Stores nothing, so that a later error leaves the saves as they were. */
async function chooseSave(profile: Profile, game: Game, flags: PlayFlags, seating?: Seating): Promise<Save> {
  if (flags.daily) return openDaily(profile, ...dailyAddress(flags.daily));
  if (flags.load !== undefined) {
    const record = await readRecordFile(flags.load);
    removeStaleFilesOf(flags.load);
    if (record.game === game.name) return profile.fromRecord(record);
    const { title, name } = findGame(record.game);
    throw new HueboxError(msg('cli.play.wrongGame', { path: flags.load, title, command: `huebox ${name}` }));
  }
  const current = wantsNewGame(flags) || flags.watch ? null : profile.current(game);
  if (current && (!seating || seating.resumes(current))) return current;
  return profile.create(game, { options: await optionsFromFlags(game, flags), seed: flags.seed });
}

function withComputersOnly(game: Game, save: Save): Save {
  const seats = seatsOf(game, save);
  return { ...save, seats: seats.map((seat, index) => (seat.bot ? seat : computerSeat(index))) };
}

/** Loads the code of outside bots only if `--bots` is given. */
async function seatingFor(game: Game, { bots, timeout }: PlayFlags): Promise<Seating | undefined> {
  if (bots === undefined || timeout === undefined) return undefined;
  const { Seating } = await import('../own-bots/seating.ts');
  return new Seating(game, bots, timeout);
}

function shellWord(text: string): string {
  if (/^[\w./,:-]+$/.test(text)) return text;
  return process.platform === 'win32' ? `"${text.replaceAll('"', '""')}"` : `'${text.replaceAll("'", "'\\''")}'`;
}

function printResumeCommand(profile: Profile, game: Game, first: Save, startedAt: number, botList?: string): void {
  const lastPlayed = profile.current(game)?.date;
  const date = dailyDate(first);
  const isDailyLeft = isResumedByDate(first, profile.today) && readSave(profile.store, first.id)?.outcome === undefined;
  if (!profile.store.isSafe || !(isDailyLeft || (lastPlayed && Date.parse(lastPlayed) >= startedAt))) return;
  const daily = isDailyLeft ? ` --daily${date === profile.today ? '' : ` ${date}`}` : '';
  const terminal = terminalGame(game).command.prefersBrowser ? ' --terminal' : '';
  const bots = botList === undefined ? '' : ` --bots ${shellWord(botList)}`;
  print(t('cli.play.saved', { command: `huebox ${game.name}${daily}${terminal}${bots}` }));
}

function printResult(profile: Profile, game: Game, save: Save): void {
  const friend = challengeFor(profile.store, save);
  const moves = friend?.record.moves.map((move) => game.describeMove(game.parseMove(move), []));
  print(
    ...resultNotes(profile, save),
    ...(moves ? [t('daily.plain.theirMoves', { moves: commaList(moves) })] : []),
    ...(dailyShare(profile, save) ?? []),
  );
}

async function playPlain(profile: Profile, save: Save, options: PlayOptions): Promise<void> {
  const [{ PlainPlay }, { LineReader }] = await Promise.all([
    import('../../ui/terminal/plain/play.ts'),
    import('../../ui/terminal/plain/line-reader.ts'),
  ]);
  printNotices(profile);
  // Piped output needs no delay between moves.
  const pace = options.pace ?? (process.stdout.isTTY ? undefined : 0);
  // Par is found first: a computer moves as soon as the game is open.
  const timeout = once(AbortSignal.timeout(PAR_WAIT), 'abort').then(() => null);
  const par = save.outcome ? null : await Promise.race([findParIfPossible(profile.platform.runTask, save), timeout]);
  const session = new LocalSession(profile, par === null ? save : { ...save, par }, {
    ...options,
    pace,
    asksAboutRaces: true,
  });
  const { game } = session.table;
  const heading = { title: game.title, preset: presetName(game, save.options.preset) };
  const move = save.moves.length;
  print(move > 0 ? t('cli.play.headingResumed', { ...heading, move }) : t('cli.play.heading', heading));
  const date = dailyDate(save);
  if (date !== null) print(t('daily.plain.date', { date: formatDate(date), ranked: !save.seedKnown }));
  const isOver = await new PlainPlay(session.table, new LineReader(), profile.platform.clock).run();
  session.close();
  if (isOver) printResult(profile, game, session.save());
}

export async function playInTerminal(game: Game, flags: PlayFlags, note?: Message): Promise<void> {
  if (!isPlain(flags)) await prepareFullScreen();
  const notice = note && format(note);
  if (flags.level !== undefined) return playLevel(flags.level, flags, notice);
  const profile = openProfile();
  const startedAt = profile.platform.clock.now();
  const seating = await seatingFor(game, flags);
  const chosen = await chooseSave(profile, game, flags, seating);
  const watched = flags.watch ? withComputersOnly(game, chosen) : chosen;
  const seats = seating?.seats(watched);
  const seated = seats ? { ...watched, seats } : watched;
  const outsideBots = seats && (await seating?.start(seats, profile.store, !isPlain(flags)));
  const losesRank = (flags.record !== undefined || outsideBots !== undefined) && canBeRanked(seated);
  const save = losesRank ? withSeedKnown(seated) : seated;
  const whyUnranked = outsideBots ? t('cli.play.botUnranks') : t('cli.play.recordUnranks');
  const notices = [...(notice ? [notice] : []), ...(losesRank ? [whyUnranked] : [])];
  const options = {
    pace: flags.pace,
    outsideBots,
    onSave: flags.record === undefined ? undefined : createRecordFile(profile, flags.record, save),
  };
  if (isPlain(flags)) {
    for (const text of notices) print(text);
    await playPlain(profile, save, options);
  } else {
    await runFullScreen(profile, (app) => {
      for (const text of notices) app.notify(text, 'info');
      return localGameScene(app, save, options);
    });
  }
  await outsideBots?.close();
  printResumeCommand(profile, game, save, startedAt, outsideBots && flags.bots);
}

async function browserRoute(game: Game, flags: PlayFlags): Promise<string> {
  if (flags.level !== undefined) return levelRoute(flags.level);
  if (flags.daily) {
    const [date, query] = dailyAddress(flags.daily);
    return `#/daily${date && `/${date}`}${query && `?${query}`}`;
  }
  if (wantsNewGame(flags)) return gameLink(game, await optionsFromFlags(game, flags), flags.seed);
  return `#/continue/${game.name}`;
}

/** Falls back to the terminal where there is no display, or where a flag needs the terminal. */
async function playInBrowser(game: Game, flags: PlayFlags): Promise<void> {
  const needsTerminal = [flags.terminal, flags.plain, flags.record, flags.load, flags.watch, flags.bots].some(
    (flag) => flag !== undefined,
  );
  if (needsTerminal || !hasDisplay()) {
    return playInTerminal(game, flags, flags.plain ? undefined : msg('cli.play.browserNotice'));
  }
  const route = await browserRoute(game, flags);
  const { url, server, warning } = await serveBrowserApp();
  const address = withLanguage(new URL(route, url));
  print(...(warning ? [warning] : []), t('cli.play.address', { title: game.title, address }));
  await openInBrowser(address);
  if (!server) return;
  print(t('cli.play.serving'));
  await stopSignal();
  await server.close();
}

// The command of each game: `huebox last-card`, `huebox colour-match`.

import { writeFileSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { HueboxError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { formatRecord, type GameRecord, seatsOf } from '../../core/record.ts';
import { computerSeat } from '../../core/seats.ts';
import { findGame } from '../../games/list.ts';
import { presetName } from '../../messages/game-text.ts';
import { format, t } from '../../messages/translator.ts';
import { print } from '../../platform/node/output.ts';
import { openProfile } from '../../platform/node/profile.ts';
import { readRecordFile } from '../../platform/node/read-file.ts';
import { codeOf, systemCause } from '../../platform/node/system-error.ts';
import { removeStaleFilesOf, writeAtomically } from '../../platform/node/write-file.ts';
import type { PlayOptions, Profile } from '../../storage/profile.ts';
import { canBeRanked, type Save } from '../../storage/saves.ts';
import { gameLink } from '../../ui/shared/game-link.ts';
import { describePar } from '../../ui/shared/review.ts';
import { describeRank } from '../../ui/shared/summaries.ts';
import { hasDisplay, openInBrowser, serveBrowserApp } from '../../ui/terminal/browser.ts';
import { terminalGame } from '../../ui/terminal/games.ts';
import { localGameScene } from '../../ui/terminal/scenes/local-game.ts';
import {
  hasRuleFlags,
  optionsFromFlags,
  optionsHelp,
  paceOption,
  type RuleFlags,
  seedOption,
  withRuleFlags,
} from '../flags.ts';
import { isPlain, printNotices, runFullScreen, stopSignal } from '../terminal.ts';

const NEW_GAME_FLAGS = ['preset', 'rule', 'rules', 'seed'];

interface PlayFlags extends RuleFlags {
  readonly seed?: string;
  readonly pace?: number;
  readonly plain?: boolean;
  readonly record?: string;
  readonly load?: string;
  readonly watch?: boolean;
  readonly daily?: boolean;
  readonly terminal?: boolean;
}

export function addPlayCommand(program: Command, game: Game): void {
  const { aliases, summary, description, prefersBrowser, hasDaily, hasComputers } = terminalGame(game).command;
  const command = withRuleFlags(program.command(game.name))
    .aliases(aliases)
    .summary(format(summary))
    .description(format(description))
    .addOption(seedOption())
    .option('--plain', t('cli.flag.plain'))
    .option('--record <file>', t('cli.play.flag.record'))
    .addOption(new Option('--load <file>', t('cli.play.flag.load')).conflicts(NEW_GAME_FLAGS))
    .addHelpText('after', () => optionsHelp(game));
  if (hasComputers) command.addOption(paceOption()).option('--watch', t('cli.play.flag.watch'));
  if (prefersBrowser) command.option('--terminal', t('cli.play.flag.terminal'));
  if (hasDaily) {
    command.addOption(new Option('--daily', t('cli.play.flag.daily')).conflicts([...NEW_GAME_FLAGS, 'load']));
  }
  const play = prefersBrowser ? playInBrowser : playInTerminal;
  // `--pace` may also come before the command's name.
  command.action((flags: PlayFlags) => play(game, hasComputers ? { ...program.opts(), ...flags } : flags));
}

function wantsNewGame(flags: PlayFlags): boolean {
  return hasRuleFlags(flags) || flags.seed !== undefined;
}

/** Stores nothing, so that a later error leaves the saves as they were. */
async function chooseSave(profile: Profile, game: Game, flags: PlayFlags): Promise<Save> {
  if (flags.daily) return profile.daily();
  if (flags.load !== undefined) {
    const record = await readRecordFile(flags.load);
    removeStaleFilesOf(flags.load);
    if (record.game === game.name) return profile.fromRecord(record);
    const { title, name } = findGame(record.game);
    throw new HueboxError(msg('cli.play.wrongGame', { path: flags.load, title, command: `huebox ${name}` }));
  }
  const current = wantsNewGame(flags) || flags.watch ? null : profile.current(game);
  return current ?? profile.create(game, { options: await optionsFromFlags(game, flags), seed: flags.seed });
}

function withComputersOnly(game: Game, save: Save): Save {
  const seats = seatsOf(game, save);
  return { ...save, seats: seats.map((seat, index) => (seat.bot ? seat : computerSeat(index))) };
}

/** Creates the file for `--record`, and returns a function that updates it. */
function createRecordFile({ store }: Profile, path: string, first: GameRecord): (record: GameRecord) => void {
  try {
    writeFileSync(path, formatRecord(first), { flag: 'wx' });
  } catch (error) {
    throw new HueboxError(
      codeOf(error) === 'EEXIST'
        ? msg('cli.play.recordExists', { path })
        : msg('cli.play.recordUnwritable', { path, cause: systemCause(error) }),
    );
  }
  removeStaleFilesOf(path);
  return (record) => {
    try {
      writeAtomically(path, formatRecord(record));
    } catch (error) {
      store.notify(msg('cli.play.recordNotUpdated', { path, cause: systemCause(error) }), path);
    }
  };
}

function printResumeCommand(profile: Profile, game: Game, startedAt: number): void {
  const lastPlayed = profile.current(game)?.date;
  if (!profile.store.isSafe || !lastPlayed || Date.parse(lastPlayed) < startedAt) return;
  const flag = terminalGame(game).command.prefersBrowser ? ' --terminal' : '';
  print(t('cli.play.saved', { command: `huebox ${game.name}${flag}` }));
}

async function printResult({ store, platform }: Profile, save: Save): Promise<void> {
  const rank = describeRank(store, save);
  print(...(rank ? [rank] : []), ...(terminalGame(findGame(save.game)).sharedResult?.(save) ?? []));
  // Par takes a whole game by the hard bot, which a script should not have to wait for.
  const par = process.stdout.isTTY ? await describePar(platform.runTask, save) : null;
  if (par) print(par);
}

async function playPlain(profile: Profile, save: Save, options: PlayOptions): Promise<void> {
  const [{ PlainPlay }, { LineReader }] = await Promise.all([
    import('../../ui/terminal/plain/play.ts'),
    import('../../ui/terminal/plain/line-reader.ts'),
  ]);
  printNotices(profile);
  // Piped output needs no delay between moves.
  const pace = options.pace ?? (process.stdout.isTTY ? undefined : 0);
  const session = profile.open(save, { ...options, pace, asksAboutRaces: true });
  const { game } = session.table;
  const heading = { title: game.title, preset: presetName(game, save.options.preset) };
  const move = save.moves.length;
  print(move > 0 ? t('cli.play.headingResumed', { ...heading, move }) : t('cli.play.heading', heading));
  const isOver = await new PlainPlay(session.table, new LineReader(), profile.platform.clock).run();
  session.close();
  if (isOver) await printResult(profile, session.save());
}

export async function playInTerminal(game: Game, flags: PlayFlags, notice?: string): Promise<void> {
  const profile = openProfile();
  const startedAt = profile.platform.clock.now();
  const chosen = await chooseSave(profile, game, flags);
  const seated = flags.watch ? withComputersOnly(game, chosen) : chosen;
  const losesRank = flags.record !== undefined && canBeRanked(seated);
  const save = losesRank ? { ...seated, seedKnown: true } : seated;
  const notices = [...(notice ? [notice] : []), ...(losesRank ? [t('cli.play.recordUnranks')] : [])];
  const options = {
    pace: flags.pace,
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
  printResumeCommand(profile, game, startedAt);
}

async function browserRoute(game: Game, flags: PlayFlags): Promise<string> {
  if (flags.daily) return '#/daily';
  if (wantsNewGame(flags)) return gameLink(game, await optionsFromFlags(game, flags), flags.seed);
  return `#/continue/${game.name}`;
}

/** Falls back to the terminal where there is no display, or where a flag needs the terminal. */
async function playInBrowser(game: Game, flags: PlayFlags): Promise<void> {
  const needsTerminal = flags.terminal || flags.plain || flags.record !== undefined || flags.load !== undefined;
  if (needsTerminal || !hasDisplay()) {
    return playInTerminal(game, flags, flags.plain ? undefined : t('cli.play.browserNotice'));
  }
  const route = await browserRoute(game, flags);
  const { url, server, warning } = await serveBrowserApp();
  const address = new URL(route, url).href;
  print(...(warning ? [warning] : []), t('cli.play.address', { title: game.title, address }));
  await openInBrowser(address);
  if (!server) return;
  print(t('cli.play.serving'));
  await stopSignal();
  await server.close();
}

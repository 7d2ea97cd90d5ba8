import { dailyResult } from '../controls/colour-match/daily-result.ts';
import { gameLink } from '../controls/game-link.ts';
import { parOf } from '../controls/review.ts';
import { standingOf } from '../controls/summaries.ts';
import { HueboxError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { seatsOf } from '../engine/record.ts';
import { computerSeat } from '../engine/seats.ts';
import { findGame } from '../games/catalog.ts';
import { openLibrary } from '../node/library.ts';
import { print } from '../node/output.ts';
import { readRecordFile } from '../node/read-file.ts';
import type { Library, PlayingStyle } from '../storage/library.ts';
import type { Save } from '../storage/saves.ts';
import { hasDisplay, openInBrowser, serveBrowserApp } from '../terminal/browser.ts';
import { chosenOptions } from './chosen-options.ts';
import type { RuleFlags } from './flags.ts';
import { recordFile } from './record-file.ts';
import { isPlain, runFullScreen, stopSignal, warnOfNotices } from './session.ts';

export interface PlayFlags extends RuleFlags {
  readonly pace?: number;
  readonly plain?: boolean;
  readonly record?: string;
  readonly load?: string;
  readonly watch?: boolean;
  readonly daily?: boolean;
  readonly terminal?: boolean;
}

function startsAnew({ preset, rule, rules, seed }: PlayFlags): boolean {
  return [preset, rule, rules, seed].some((flag) => flag !== undefined);
}

/** Returns the game to play. Nothing is stored yet, so a refusal after this leaves the saves as they were. */
async function chooseGame(library: Library, game: Game, flags: PlayFlags): Promise<Save> {
  if (flags.daily) return library.daily();
  if (flags.load !== undefined) {
    const record = await readRecordFile(flags.load);
    if (record.game !== game.name) {
      throw new HueboxError(
        `${flags.load} is a game of ${findGame(record.game).title}. Load it with "huebox ${record.game}".`,
      );
    }
    return library.imported(record);
  }
  const current = startsAnew(flags) || flags.watch ? null : library.current(game);
  return current ?? library.create(game, { options: await chosenOptions(game, flags), seed: flags.seed });
}

function withComputersOnly(game: Game, save: Save): Save {
  const seats = seatsOf(game, save);
  return { ...save, seats: seats.map((seat, index) => (seat.bot ? seat : computerSeat(index))) };
}

function sayHowToGoOn(library: Library, game: Game, playedSince: number): void {
  const lastPlayed = library.current(game)?.date;
  if (!library.shelf.isSafe || !lastPlayed || Date.parse(lastPlayed) < playedSince) return;
  const flag = game.name === 'colour-match' ? ' --terminal' : '';
  print(`The game is saved. "huebox ${game.name}${flag}" goes on with it.`);
}

async function playPlain(library: Library, save: Save, style: PlayingStyle): Promise<void> {
  const [{ PlainPlay }, { Lines }] = await Promise.all([
    import('../terminal/plain/play.ts'),
    import('../terminal/plain/lines.ts'),
  ]);
  warnOfNotices(library);
  // A script gains nothing from waiting.
  const pace = style.pace ?? (process.stdout.isTTY ? undefined : 0);
  const sitting = library.open(save, { ...style, pace, asksAboutRaces: true });
  const { game } = sitting.table;
  print(
    `${game.title} (${save.options.preset})${save.moves.length > 0 ? `, going on after move ${save.moves.length}` : ''}.`,
  );
  const isOver = await new PlainPlay(sitting.table, new Lines(), library.platform.clock).run();
  sitting.close();
  if (isOver) await printAftermath(library, sitting.save());
}

async function printAftermath({ shelf, platform }: Library, save: Save): Promise<void> {
  const standing = standingOf(shelf, save);
  print(...(standing ? [standing] : []), ...(dailyResult(save) ?? []));
  // Par takes a whole game of the hard computer's, which a script should not have to wait for.
  const par = process.stdout.isTTY ? await parOf(platform.think, save) : null;
  if (par) print(par);
}

export async function playInTerminal(name: string, flags: PlayFlags, notice?: string): Promise<void> {
  const game = findGame(name);
  const library = openLibrary();
  const startedAt = library.platform.clock.now();
  const chosen = await chooseGame(library, game, flags);
  const save = flags.watch ? withComputersOnly(game, chosen) : chosen;
  const style = {
    pace: flags.pace,
    onSave: flags.record === undefined ? undefined : recordFile(flags.record, save, library.shelf),
  };
  if (isPlain(flags)) {
    if (notice) print(notice);
    await playPlain(library, save, style);
  } else {
    const { localGameScene } = await import('../terminal/scenes/local-game.ts');
    await runFullScreen(library, (app) => {
      if (notice) app.notify(notice, 'news');
      return localGameScene(app, save, style);
    });
  }
  sayHowToGoOn(library, game, startedAt);
}

/** Plays in the browser where that can be seen and can do what the flags ask. */
export async function playInBrowser(name: string, flags: PlayFlags): Promise<void> {
  const needsTerminal = flags.terminal || flags.plain || flags.record !== undefined || flags.load !== undefined;
  if (needsTerminal || !hasDisplay()) {
    return playInTerminal(
      name,
      flags,
      flags.plain ? undefined : 'For the 3D version, run "huebox serve" and open its address in a browser.',
    );
  }
  const game = findGame(name);
  const route = flags.daily
    ? '#/daily'
    : startsAnew(flags)
      ? gameLink(game, await chosenOptions(game, flags), flags.seed)
      : `#/continue/${name}`;
  const { url, server, warning } = await serveBrowserApp();
  const address = new URL(route, url).href;
  print(...(warning ? [warning] : []), `${game.title} is at ${address}`);
  await openInBrowser(address);
  if (!server) return;
  print('Press Ctrl-C to stop serving it, or use --terminal to play here.');
  await stopSignal();
  await server.close();
}

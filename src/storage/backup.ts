// Exports everything on this device, and merges such an export into it.

import { causeOf, HueboxError } from '../core/errors.ts';
import { msg } from '../core/message.ts';
import { findGame } from '../games/list.ts';
import { type Backup, formatBackup } from './backup-file.ts';
import { dailySeed } from './daily.ts';
import type { Profile } from './profile.ts';
import { listRuleSets, newRuleSetEntries } from './rule-sets.ts';
import type { SafeStore } from './safe-store.ts';
import {
  canBeRanked,
  dropOldSaves,
  importedSave,
  isFreeId,
  isSafeId,
  listSaves,
  readSave,
  revealSeed,
  type Save,
  saveEntry,
  saveText,
  startsWith,
  withSeedKnown,
} from './saves.ts';
import { rebuildSummary } from './score-summary.ts';
import { readScores, type Score, scoreEntry } from './scores.ts';
import { hasSettings, type Settings } from './settings.ts';
import { mergeStars, readStars } from './stars.ts';

/** A game and its score, which share an id. Either may be missing. */
interface Pair {
  readonly save?: Save;
  readonly score?: Score;
}

export interface Totals {
  readonly games: number;
  readonly scores: number;
  /** Levels with stars. */
  readonly levels: number;
  readonly ruleSets: number;
}

/** A clashing id gets the first of these that is free, so that a second import finds the game again. */
const SUFFIXES = ['-2', '-3', '-4', '-5'];

/** The file's text, what is in it, and `commit`, to call just before the text leaves: it unranks the unfinished games. */
export function prepareExport({
  store,
  settings,
}: Profile): Totals & { text: string; unranked: number; commit(): void } {
  const saves = listSaves(store).flatMap(({ id }) => readSave(store, id) ?? []);
  const games = saves.map((save) => (canBeRanked(save) ? withSeedKnown(save) : save));
  const scores = readScores(store);
  const ruleSets = listRuleSets(store);
  const ranked = saves.filter(canBeRanked);
  return {
    text: formatBackup({ settings, scores, games, stars: readStars(store), ruleSets }),
    ruleSets: ruleSets.length,
    games: games.length,
    scores: scores.length,
    levels: Object.keys(readStars(store)).length,
    unranked: ranked.length,
    commit() {
      for (const save of ranked) revealSeed(store, save);
    },
  };
}

const scoreIdentity = ({ game, seed, date, score }: Score): string => JSON.stringify([game, seed, date, score]);
const originOf = ({ game, seed, options, start, seats }: Save): string =>
  JSON.stringify([game, seed, options, start, seats]);
const saveIdentity = (save: Save): string => JSON.stringify([originOf(save), save.date, save.moves]);

function pairsIn({ games, scores }: Backup): Pair[] {
  const unpaired = new Set(scores);
  const byId = new Map(scores.map((score) => [score.id, score]));
  const withGames = games.map((record) => {
    const save = importedSave(record);
    const score = byId.get(save.id);
    return save.outcome && score?.seed === save.seed && unpaired.delete(score) ? { save, score } : { save };
  });
  return [...withGames, ...[...unpaired].map((score) => ({ score }))];
}

/** Whether both are the same game, at the same move or with one further on. */
function isSameGame(ours: Pair, theirs: Pair): boolean {
  if (ours.score && theirs.score) return scoreIdentity(ours.score) === scoreIdentity(theirs.score);
  if (ours.save && theirs.save) {
    const [first, second] = [ours.save.moves, theirs.save.moves];
    return originOf(ours.save) === originOf(theirs.save) && (startsWith(first, second) || startsWith(second, first));
  }
  // An unfinished game would replace the score when it ends.
  const save = ours.save ?? theirs.save;
  return save?.outcome !== undefined && save.seed === (ours.score ?? theirs.score)?.seed;
}

/** The games and scores that are not here yet, under ids that displace nothing. */
function planMerge(profile: Profile, backup: Backup): { saves: Save[]; scores: Score[] } {
  const { store } = profile;
  const saves = new Map(listSaves(store).map((save) => [save.id, save]));
  const scores = new Map(readScores(store).map((score) => [score.id, score]));
  const scoreIds = new Map([...scores.values()].map((score) => [scoreIdentity(score), score.id]));
  const saveIds = new Map([...saves.values()].map((save) => [saveIdentity(save), save.id]));
  const added: { saves: Save[]; scores: Score[] } = { saves: [], scores: [] };

  function fits(id: string, pair: Pair): boolean {
    const ours = { save: saves.get(id), score: scores.get(id) };
    return ours.save || ours.score ? isSameGame(ours, pair) : isFreeId(store, id);
  }

  function idFor(pair: Pair): string {
    const { save, score } = pair;
    const given = save?.id ?? score?.id ?? '';
    const known = score ? scoreIds.get(scoreIdentity(score)) : save && saveIds.get(saveIdentity(save));
    const candidates = [known, given, ...SUFFIXES.map((suffix) => given + suffix)].filter(isSafeId);
    return candidates.find((id) => fits(id, pair)) ?? profile.newId();
  }

  for (const pair of pairsIn(backup)) {
    const id = idFor(pair);
    if (pair.score && !scoreIds.has(scoreIdentity(pair.score))) {
      const score = { ...pair.score, id };
      scores.set(id, score);
      scoreIds.set(scoreIdentity(score), id);
      added.scores.push(score);
    }
    const ours = saves.get(id);
    const isNew = ours
      ? !ours.outcome && ours.moves.length < (pair.save?.moves.length ?? 0)
      : saveText(store, id) === null;
    if (pair.save && isNew) {
      const save = { ...pair.save, id };
      saves.set(id, save);
      added.saves.push(save);
    }
  }
  return added;
}

/** Writes every entry or none, so that a file that does not fit leaves room to play on. */
function writeAll(store: SafeStore, entries: readonly (readonly [key: string, text: string])[]): void {
  const written: [key: string, before: string | null][] = [];
  try {
    for (const [key, text] of entries) {
      const before = store.text(key);
      store.writeCopy(key, text);
      written.push([key, before]);
    }
  } catch (error) {
    for (const [key, before] of written.reverse()) {
      if (before === null) store.remove(key);
      else store.write(key, before);
    }
    throw new HueboxError(msg('backup.notStored', { cause: causeOf(error) }));
  }
}

/** A device with no settings takes them all. Any other only fills its gaps. */
function mergeSettings(profile: Profile, theirs: Settings, added: readonly Save[]): void {
  const preferences = hasSettings(profile.store) ? {} : theirs;
  const today = dailySeed(profile.today);
  const resumable = added.filter(
    ({ id, game, outcome }) => !outcome && theirs.current[game] === id && !profile.current(findGame(game)),
  );
  profile.changeSettings((ours) => {
    const dailies = [ours.lastDaily, theirs.lastDaily];
    return {
      ...preferences,
      name: ours.name || theirs.name,
      tipsSeen: [...new Set([...ours.tipsSeen, ...theirs.tipsSeen])],
      lastDaily: dailies.includes(today) ? today : dailies.sort()[1],
      setups: { ...theirs.setups, ...ours.setups },
      current: { ...ours.current, ...Object.fromEntries(resumable.map(({ game, id }) => [game, id])) },
    };
  });
}

/** Returns what was added. After a kill, importing again adds the rest. */
export function importBackup(profile: Profile, backup: Backup): Totals {
  const { store } = profile;
  const { saves, scores } = planMerge(profile, backup);
  const ruleSets = newRuleSetEntries(profile, backup.ruleSets);
  writeAll(store, [...scores.map(scoreEntry), ...saves.map(saveEntry), ...ruleSets]);
  mergeSettings(profile, backup.settings, saves);
  const levels = mergeStars(store, backup.stars);
  if (scores.length > 0) rebuildSummary(store);
  dropOldSaves(store);
  profile.platform.keepData?.();
  return {
    games: saves.filter(({ id }) => saveText(store, id) !== null).length,
    scores: scores.length,
    levels,
    ruleSets: ruleSets.length,
  };
}

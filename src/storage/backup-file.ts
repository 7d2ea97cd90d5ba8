// The file that holds everything: its format, its limits, and the checks on one that comes in.

import * as v from 'valibot';
import { refusalOf, withSource } from '../core/errors.ts';
import { checkFileSize, decodeFile, parseJson } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import { checkFormat, type GameRecord, NewerFormatError, rejectNewerRecord } from '../core/record.ts';
import { type Fields, isObject, jsonPath, list, parse } from '../core/schema.ts';
import { checkRecord, GAMES } from '../games/list.ts';
import { isRuleSetFile, type RuleSet, readRuleSet, ruleSetJson } from './rule-set-file.ts';
import { checkNumbers } from './schemas.ts';
import { type Score, ScoreSchema } from './scores.ts';
import { type Settings, SettingsSchema } from './settings.ts';
import { type Stars, StarsSchema } from './stars.ts';

const TYPE = 'huebox-backup';
const FORMAT = 1;

export interface Backup {
  readonly settings: Settings;
  readonly scores: readonly Score[];
  readonly games: readonly GameRecord[];
  readonly stars: Stars;
  readonly ruleSets: readonly RuleSet[];
}

/** A file to import: one game, a rule set, or a backup with the number of its items that only a newer release reads. */
export type ImportedFile =
  | { readonly record: GameRecord }
  | { readonly ruleSet: RuleSet }
  | { readonly backup: Backup; readonly skipped: number };

/** Other sections are ignored, so a later release can add some without a new format. */
const BackupSchema = v.object({
  settings: v.optional(SettingsSchema, {}),
  stars: v.optional(StarsSchema, {}),
  ruleSets: v.optional(list(v.unknown(), LIMITS.ruleSets), []),
  scores: v.optional(list(ScoreSchema, LIMITS.backupScores), []),
  games: v.optional(list(v.unknown(), LIMITS.backupGames), []),
});

/** One score or game a line. Throws if the file would be too large to import. */
export function formatBackup({ settings, scores, games, stars, ruleSets }: Backup): string {
  const lines = (items: readonly object[]): string =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(',')}\n  ]`;
  const text = `{
  "type": "${TYPE}",
  "format": ${FORMAT},
  "settings": ${JSON.stringify(settings)},
  "stars": ${JSON.stringify(stars)},
  "ruleSets": ${lines(ruleSets.map(ruleSetJson))},
  "scores": ${lines(scores)},
  "games": ${lines(games)}
}
`
    // JSON leaves the C1 control characters as they are, and a terminal obeys them.
    .replace(/[\u007f-\u009f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
  parse(list(v.unknown(), LIMITS.backupScores), scores, '"scores"');
  parse(list(v.unknown(), LIMITS.backupGames), games, '"games"');
  checkFileSize(new TextEncoder().encode(text).length, LIMITS.backupBytes);
  return text;
}

function isFromNewerRelease(input: unknown): boolean {
  return refusalOf(() => rejectNewerRecord(GAMES, input)) !== null;
}

/** The items of a section, without those that only a newer release reads. */
function readSection<Item>(section: string, inputs: readonly unknown[], read: (input: unknown) => Item): Item[] {
  return inputs.flatMap((input, index) =>
    withSource(`"${section}[${index}]"`, () => {
      try {
        return isFromNewerRelease(input) ? [] : [read(input)];
      } catch (error) {
        if (error instanceof NewerFormatError) return [];
        throw error;
      }
    }),
  );
}

function readBackup(input: Fields): ImportedFile {
  checkFormat(input.format, FORMAT);
  const given = parse(BackupSchema, input, jsonPath());
  checkNumbers({ settings: given.settings, scores: given.scores });
  checkNumbers({ games: given.games }, Number.MAX_VALUE);
  const scores = given.scores.filter((score) => !isFromNewerRelease(score));
  const games = readSection('games', given.games, checkRecord);
  const ruleSets = readSection('ruleSets', given.ruleSets, readRuleSet);
  const skipped =
    given.scores.length + given.games.length + given.ruleSets.length - scores.length - games.length - ruleSets.length;
  return { backup: { settings: given.settings, stars: given.stars, scores, games, ruleSets }, skipped };
}

/** Checks the whole file, every move included, and stores nothing. */
export function parseImportedFile(bytes: Uint8Array): ImportedFile {
  const text = decodeFile(bytes, LIMITS.backupBytes);
  // A record lies two levels down in a backup.
  const input = text.includes(TYPE) ? parseJson(text, LIMITS.backupBytes, LIMITS.nesting + 2) : null;
  if (isObject(input) && input.type === TYPE) return readBackup(input);
  checkFileSize(bytes.length);
  const json = parseJson(text);
  if (isRuleSetFile(json)) return { ruleSet: readRuleSet(json) };
  return { record: checkRecord(json) };
}

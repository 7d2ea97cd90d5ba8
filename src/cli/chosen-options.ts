import { type Fields, readFields } from '../engine/fields.ts';
import type { Game } from '../engine/game.ts';
import { parseJson } from '../engine/json.ts';
import { type Options, parseRules, readOptionValues, resolveOptions } from '../engine/options.ts';
import { readFileAs } from '../node/read-file.ts';
import { asUsage, type RuleFlags } from './flags.ts';

/** The options that the flags ask for: the implied ones first, then the file's, then the preset, then each rule. */
export async function chosenOptions(
  { options: table }: Game,
  { preset, rule = [], rules }: RuleFlags,
  implied: Fields = {},
): Promise<Options> {
  const typed: Fields = { ...(preset === undefined ? {} : { preset }), ...asUsage(() => parseRules(table, rule)) };
  if (rules === undefined) return asUsage(() => resolveOptions(table, { ...implied, ...typed }));
  const filed = await readFileAs(rules, (text) => {
    const values = readOptionValues(table, readFields('A rules file', parseJson(text), []));
    // Alone, the file answers for its conflicts too; with flags, they may mend or cause one.
    return Object.keys({ ...implied, ...typed }).length === 0 ? resolveOptions(table, values) : values;
  });
  return asUsage(() => resolveOptions(table, { ...implied, ...filed, ...typed }));
}

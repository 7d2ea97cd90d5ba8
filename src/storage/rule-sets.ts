// The rule sets on this device. Each has a key of its own, so that two windows cannot overwrite each other's.

import { HueboxError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { parseJson } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import { msg } from '../core/message.ts';
import { cutName } from '../core/names.ts';
import { type Options, presetNames, presetOptions } from '../core/options.ts';
import { choice, parse } from '../core/schema.ts';
import { matchName } from '../core/text.ts';
import type { Profile } from './profile.ts';
import { formatRuleSet, type RuleSet, readRuleSet, readRuleSetName } from './rule-set-file.ts';
import type { SafeStore } from './safe-store.ts';

const FOLDER = 'rule-sets';

interface StoredRuleSet extends RuleSet {
  readonly key: string;
}

/** By name. Without `game`, those of every game. */
export function listRuleSets(store: SafeStore, game?: Game): StoredRuleSet[] {
  return store
    .names(FOLDER)
    .flatMap((id) => {
      const key = `${FOLDER}/${id}`;
      const ruleSet = store.read(key, (text) => readRuleSet(parseJson(text)));
      return ruleSet && (!game || ruleSet.game === game) ? [{ ...ruleSet, key }] : [];
    })
    .sort((first, second) => first.name.localeCompare(second.name));
}

/** Letter case and word separators do not matter, and a phone's apostrophe is a keyboard's. */
export function isCalled(ruleSet: RuleSet, name: string): boolean {
  const straight = (text: string): string => text.replace(/[‘’]/g, "'");
  return matchName(straight(name), [straight(ruleSet.name)]) !== undefined;
}

function namesake(
  ruleSets: readonly StoredRuleSet[],
  { game, name }: Omit<RuleSet, 'options'>,
): StoredRuleSet | undefined {
  return ruleSets.find((other) => other.game === game && isCalled(other, name));
}

/** The options of a preset or a rule set, by its name as a person typed it. */
export function optionsNamed(store: SafeStore, game: Game, typed: string): Options {
  const ruleSets = listRuleSets(store, game);
  const names = [...presetNames(game.options), ...ruleSets.map(({ name }) => name)];
  const ruleSet = namesake(ruleSets, { game, name: typed });
  return ruleSet?.options ?? presetOptions(game.options, parse(choice(names), typed, msg('place.preset')));
}

function withNewKey(profile: Profile, ruleSets: readonly StoredRuleSet[], ruleSet: RuleSet): StoredRuleSet {
  if (ruleSets.length >= LIMITS.ruleSets) throw new HueboxError(msg('ruleSets.tooMany', { limit: LIMITS.ruleSets }));
  const key = `${FOLDER}/${profile.newId()}`;
  const isTaken = profile.store.text(key) !== null || ruleSets.some((other) => other.key === key);
  return isTaken ? withNewKey(profile, ruleSets, ruleSet) : { ...ruleSet, key };
}

/** Replaces any of the same name. */
export function saveRuleSet(profile: Profile, given: RuleSet): RuleSet {
  const ruleSet = { ...given, name: readRuleSetName(given.game, given.name) };
  const stored = listRuleSets(profile.store);
  const { key } = namesake(stored, ruleSet) ?? withNewKey(profile, stored, ruleSet);
  profile.store.write(key, formatRuleSet(ruleSet));
  profile.platform.keepData?.();
  return ruleSet;
}

export function deleteRuleSet(store: SafeStore, ruleSet: RuleSet): void {
  const stored = namesake(listRuleSets(store), ruleSet);
  if (stored) store.remove(stored.key);
}

/** Whether both are the same rules. */
export function isSameOptions(game: Game, first: Options, second: Options): boolean {
  return ['preset', ...Object.keys(game.options.rows)].every((name) => first[name] === second[name]);
}

function numbered(name: string, number: number): string {
  return number === 1 ? name : `${cutName(name, LIMITS.nameLength - 4)} ${number}`;
}

/** Where rules from elsewhere belong. They replace nothing: a name that other rules have here gets a number. */
function placeAmong(profile: Profile, stored: readonly StoredRuleSet[], incoming: RuleSet): StoredRuleSet {
  for (let number = 1; ; number++) {
    const ruleSet = { ...incoming, name: numbered(incoming.name, number) };
    const ours = namesake(stored, ruleSet);
    if (!ours) return withNewKey(profile, stored, ruleSet);
    if (isSameOptions(ours.game, ours.options, incoming.options)) return ours;
  }
}

/** The keys and texts of those that are not here yet. */
export function newRuleSetEntries(profile: Profile, incoming: readonly RuleSet[]): [key: string, text: string][] {
  const stored = listRuleSets(profile.store);
  const before = stored.length;
  for (const ruleSet of incoming) {
    const placed = placeAmong(profile, stored, ruleSet);
    if (!stored.includes(placed)) stored.push(placed);
  }
  return stored.slice(before).map((ruleSet) => [ruleSet.key, formatRuleSet(ruleSet)]);
}

/** Stores rules that somebody sent, and returns them under the name that they have here. */
export function importRuleSet(profile: Profile, incoming: RuleSet): RuleSet {
  return saveRuleSet(profile, placeAmong(profile, listRuleSets(profile.store), incoming));
}

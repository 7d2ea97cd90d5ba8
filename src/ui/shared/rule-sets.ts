// Rule sets as both front ends choose, send and receive them.

import { HueboxError, withSource } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import type { Options } from '../../core/options.ts';
import { findGame } from '../../games/list.ts';
import { t } from '../../messages/translator.ts';
import type { Profile } from '../../storage/profile.ts';
import { type RuleSet, readRuleSetName } from '../../storage/rule-set-file.ts';
import { importRuleSet, isSameOptions } from '../../storage/rule-sets.ts';
import { gameQuery, parseGameQuery } from './game-link.ts';
import type { Setup } from './setup-form.ts';

const LINK = /#\/rules\/([^/?]*)\/?\?(.*)$/is;

/** The part of an address that offers a rule set: `#/rules/last-card?name=Ours&preset=party&rule=...`. */
export function ruleSetLink({ game, name, options }: RuleSet): string {
  const query = gameQuery(game, options);
  // The name comes first, since a messenger leaves a name's closing full stop out of a link.
  return `#/rules/${game.name}?${new URLSearchParams({ name })}&${query}`;
}

/** Reads the game of such a link, and what follows its `?`. */
export function parseRuleSetQuery(gameName: string, text: string): RuleSet {
  return withSource(msg('ruleSets.badLink'), () => {
    const game = findGame(gameName);
    const query = new URLSearchParams(text);
    const name = readRuleSetName(game, query.get('name') ?? undefined);
    query.delete('name');
    return { game, name, options: parseGameQuery(game, String(query)).options };
  });
}

/** Null if the text is no link at all, and so may be a file's path. */
export function parseRuleSetLink(text: string): RuleSet | null {
  const [, game, query = ''] = LINK.exec(text.trim().replace(/^[<'"](.*)[>'"]$/s, '$1')) ?? [];
  if (game !== undefined) return parseRuleSetQuery(game, query);
  if (/^\s*https?:\/\//i.test(text)) throw new HueboxError(msg('ruleSets.otherLink'));
  return null;
}

/** Stores rules that somebody sent, and returns the sentence that says so. */
export function receiveRuleSet(profile: Profile, ruleSet: RuleSet): string {
  return describeSaved(importRuleSet(profile, ruleSet));
}

export function describeSaved({ game, name }: RuleSet): string {
  return t('ruleSets.saved', { name, game: game.title });
}

/**
 * The rule set that a form shows as chosen. `picked` is the name last picked there, or null after a preset. It stays
 * chosen at a table of another size. Before any pick, it is the one with exactly these options.
 */
export function chosenRuleSet(
  { game, options }: Setup,
  ruleSets: readonly RuleSet[],
  picked?: string | null,
): RuleSet | undefined {
  const matches = (other: Options): boolean => isSameOptions(game, options, other);
  if (picked === undefined) return ruleSets.find((ruleSet) => matches(ruleSet.options));
  const players = game.seatCount(options);
  return ruleSets.find((ruleSet) => ruleSet.name === picked && matches({ ...ruleSet.options, players }));
}

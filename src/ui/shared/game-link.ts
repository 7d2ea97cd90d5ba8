import { HueboxError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import { msg } from '../../core/message.ts';
import { formatRules, type Options, parseRules, resolveOptions } from '../../core/options.ts';
import { type GameRecord, readSeed } from '../../core/record.ts';
import { fields, parse } from '../../core/schema.ts';
import { findGame } from '../../games/list.ts';

export function gameQuery(game: Game, options: Options, seed?: string): URLSearchParams {
  const query = new URLSearchParams(seed === undefined ? {} : { seed });
  query.set('preset', String(options.preset));
  for (const rule of formatRules(game.options, options)) query.append('rule', rule);
  return query;
}

/** The part of an address that starts a game: `#/last-card?seed=...&preset=...&rule=name%3Dvalue`. */
export function gameLink(game: Game, options: Options, seed?: string): string {
  return `#/${game.name}?${gameQuery(game, options, seed)}`;
}

/** A link to the same deal or board, unless the record sets its own start. */
export function sameDealLink({ game, options, seed, start }: GameRecord): string | null {
  return start ? null : gameLink(findGame(game), options, seed);
}

/** Reads what follows the `?` of such a link. */
export function parseGameQuery(game: Game, text: string): { options: Options; seed?: string } {
  if (text.length > LIMITS.linkLength) throw new HueboxError(msg('link.tooLong', { limit: LIMITS.linkLength }));
  const query = new URLSearchParams(text);
  const schema = fields(['seed', 'preset', 'rule'], 'input.unknownParameter');
  const { seed, preset } = parse(schema, Object.fromEntries(query), msg('place.link'));
  const rules = [...query].filter(([name]) => name.toLowerCase() === 'rule').map(([, rule]) => rule);
  return {
    options: resolveOptions(game.options, {
      ...(preset === undefined ? {} : { preset }),
      ...parseRules(game.options, rules),
    }),
    seed: seed === undefined ? undefined : readSeed(seed),
  };
}

// Any game's events, options and rules as text in the reader's language.

import type { Game } from '../core/game.ts';
import { commaList, msg, type Phrase } from '../core/message.ts';
import { changedRows, type OptionRow, type Options, type OptionValue, presetOptions } from '../core/options.ts';
import type { Perspective } from '../core/perspective.ts';
import { printable } from '../core/text.ts';
import { capitalised, format } from './translator.ts';

export interface RuleLine {
  readonly text: string;
  /** Whether it differs from the preset. */
  readonly changed: boolean;
}

/** A sentence for each event that needs one. */
export function describeEvents(game: Game, events: readonly object[], perspective: Perspective): string[] {
  return events.flatMap((event) => game.describeEvent(event, perspective) ?? []).map(format);
}

export function menuTitle(game: Game): string {
  return format(game.menuTitle ?? game.title);
}

/** As it is written inside a sentence. A stored score may name a preset that this release lacks. */
export function presetName(game: Game, preset: OptionValue | undefined): string {
  return format(game.options.presets[String(preset)]?.label ?? printable(String(preset)));
}

export function optionLabel(row: OptionRow): string {
  return capitalised(format(row.title ?? row.label));
}

/** A value in a player's words, as it is written inside a sentence. */
export function describeValue(row: OptionRow, value: OptionValue): string {
  if (row.words) return format(row.words(value));
  return typeof value === 'boolean' ? format(msg('options.flag', { on: value })) : printable(String(value));
}

/** "official", or "official, players 3, drawing: until it fits". */
export function describeOptions(game: Game, options: Options): string {
  const changes = changedRows(game.options, options).map(([name, row]): Phrase => {
    const value = options[name] as OptionValue;
    return msg('options.changed', {
      label: row.label,
      value: describeValue(row, value),
      isChoice: typeof value === 'string',
    });
  });
  return format(commaList([presetName(game, options.preset), ...changes]));
}

export function rulesInForce(game: Game, options: Options): RuleLine[] {
  const preset = presetOptions(game.options, String(options.preset));
  return [
    ...game.basicRules(options).map((rule) => ({ text: format(rule), changed: false })),
    ...Object.entries(game.options.rows).map(([name, row]) => ({
      text: format(row.help(options[name] as OptionValue)),
      changed: options[name] !== preset[name],
    })),
  ];
}

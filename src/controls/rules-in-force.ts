import type { Game } from '../engine/game.ts';
import { type Options, type OptionValue, presetOptions } from '../engine/options.ts';

export interface RuleLine {
  readonly text: string;
  /** Whether it differs from the preset. */
  readonly changed: boolean;
}

export function rulesInForce(game: Game, options: Options): RuleLine[] {
  const preset = presetOptions(game.options, String(options.preset));
  return [
    ...game.basics(options).map((text) => ({ text, changed: false })),
    ...Object.entries(game.options.rows).map(([name, row]) => ({
      text: row.help(options[name] as OptionValue),
      changed: options[name] !== preset[name],
    })),
  ];
}

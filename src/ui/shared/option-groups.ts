// A game's options as both set-up forms show them.

import {
  allValues,
  type OptionGroup,
  type OptionRow,
  type OptionValue,
  presetOptions,
  stepValue,
} from '../../core/options.ts';
import { describeValue } from '../../messages/game-text.ts';
import { t } from '../../messages/translator.ts';
import type { Setup } from './setup-form.ts';

const FEWEST_IN_ROOM = 2;

export interface ShownOption {
  readonly name: string;
  readonly row: OptionRow;
  readonly value: OptionValue;
  /** Whether it differs from the preset. */
  readonly isChanged: boolean;
  /** Whether the options conflict, and another value here would end that conflict. */
  readonly isClashing: boolean;
  /** Why another choice, or the next number, does not go with the other options. */
  readonly ruledOut?: string;
}

export interface ShownGroup {
  /** Absent for the basic options. */
  readonly group?: OptionGroup;
  readonly options: readonly ShownOption[];
}

/** A room offers no game for one. */
function offeredRow({ isRoom }: Setup, name: string, row: OptionRow): OptionRow {
  if (!isRoom || name !== 'players' || !('min' in row.values)) return row;
  return { ...row, values: { ...row.values, min: Math.max(row.values.min, FEWEST_IN_ROOM) } };
}

function showOption({ game, options }: Setup, name: string, row: OptionRow): ShownOption {
  const value = options[name] as OptionValue;
  const conflictWith = (other: OptionValue) => game.options.conflict?.({ ...options, [name]: other });
  const isChanged = value !== presetOptions(game.options, String(options.preset))[name];
  const shown = { name, row, value, isChanged, isClashing: false };
  const conflict = conflictWith(value);
  if (conflict)
    return { ...shown, isClashing: allValues(row).some((other) => conflictWith(other)?.key !== conflict.key) };
  const others = 'min' in row.values ? [stepValue(row, value, 1), stepValue(row, value, -1)] : row.values;
  const [ruledOut] = others.flatMap((other) => {
    const reason = conflictWith(other);
    return reason ? [t('setup.ruledOut', { value: describeValue(row, other), reason })] : [];
  });
  return { ...shown, ruledOut };
}

/** The basic options first, and the rare groups last. */
export function optionGroups(setup: Setup): ShownGroup[] {
  const shown = Object.entries(setup.game.options.rows).map(([name, row]) =>
    showOption(setup, name, offeredRow(setup, name, row)),
  );
  const rank = (group?: OptionGroup): number => (group ? 1 + Number(group.isRare === true) : 0);
  return [...new Set(shown.map(({ row }) => row.group))]
    .map((group) => ({ group, options: shown.filter(({ row }) => row.group === group) }))
    .sort((first, second) => rank(first.group) - rank(second.group));
}

/** What a folded group holds: "6 rules", or "2 changed". */
export function summariseGroup({ options }: ShownGroup): string {
  return t('setup.groupSummary', {
    count: options.length,
    changed: options.filter(({ isChanged }) => isChanged).length,
  });
}

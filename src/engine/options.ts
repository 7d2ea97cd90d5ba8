import { HueboxError } from './errors.ts';
import { type Fields, readChoice, readFlag, readInteger, readOnlyFields } from './fields.ts';
import { at, clamp, wrap } from './lists.ts';
import { quote } from './text.ts';

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

/** One row of a game's options. The validator, `--help`, the set-up screens and the rules screens all read it. */
export interface OptionRow<Value extends OptionValue = OptionValue> {
  readonly label: string;
  readonly values: readonly Value[] | { readonly min: number; readonly max: number; readonly step?: number };
  /** Its value in each preset, in the order of the table's `presets`. */
  readonly presets: readonly Value[];
  /** The rule that a value makes, as a sentence. */
  help(value: Value): string;
}

export interface OptionTable {
  /** Each preset with a few words about it. The first is the default. */
  readonly presets: Readonly<Record<string, string>>;
  readonly rows: Readonly<Record<string, OptionRow>>;
  /** Why values that are each allowed cannot go together. */
  conflict?(options: Options): string | null;
}

/** The options that a table's rows describe, each with its own type. */
export type OptionsOf<Rows extends OptionTable['rows']> = { readonly preset: string } & {
  readonly [Name in keyof Rows]: Rows[Name]['presets'][number];
};

type Words<Value extends OptionValue> = Pick<OptionRow<Value>, 'label' | 'presets'>;

export function numberRow(
  row: Words<number> & Pick<OptionRow<number>, 'help'> & { min: number; max: number; step?: number },
): OptionRow<number> {
  const { label, presets, help, ...values } = row;
  return { label, presets, help, values };
}

export function flagRow({ on, off, ...row }: Words<boolean> & { on: string; off: string }): OptionRow<boolean> {
  return { ...row, values: [true, false], help: (value) => (value ? on : off) };
}

export function choiceRow<Value extends string>({
  choices,
  ...row
}: Words<NoInfer<Value>> & { choices: Record<Value, string> }): OptionRow<Value> {
  return { ...row, values: Object.keys(choices) as Value[], help: (value) => choices[value] };
}

export function presetNames(table: OptionTable): string[] {
  return Object.keys(table.presets);
}

export function presetOptions(table: OptionTable, preset = at(presetNames(table), 0)): Options {
  const column = presetNames(table).indexOf(preset);
  const values = Object.entries(table.rows).map(([name, row]) => [name, at(row.presets, column)]);
  return Object.fromEntries([['preset', preset], ...values]);
}

/** Options as given, with their names respelled, and with none that the table lacks. */
export function readOptionNames(table: OptionTable, input: unknown): Fields {
  return readOnlyFields('This game', input, ['preset', ...Object.keys(table.rows)], 'option');
}

/** Options as given, each checked by itself. */
export function readOptionValues(table: OptionTable, input: unknown): Options {
  const entries = Object.entries(readOptionNames(table, input)).map(([name, value]) => {
    const row = table.rows[name];
    return [
      name,
      row ? readValue(`The option "${name}"`, value, row) : readChoice('The preset', value, presetNames(table)),
    ];
  });
  return Object.fromEntries(entries);
}

/** Every option, checked and spelled out, from some options as a person wrote them. */
export function resolveOptions(table: OptionTable, input: unknown = {}): Options {
  const given = readOptionValues(table, input);
  const options: Options = { ...presetOptions(table, given.preset?.toString()), ...given };
  const conflict = table.conflict?.(options);
  if (conflict) throw new HueboxError(conflict);
  return options;
}

function readValue(place: string, input: unknown, { values }: OptionRow): OptionValue {
  if ('min' in values) return readInteger(place, input, values.min, values.max);
  return values.includes(true) ? readFlag(place, input) : readChoice(place, input, values.map(String));
}

/** Reads `name=value` pairs. Where a name comes twice, the later one counts. */
export function parseRules(table: OptionTable, rules: readonly string[]): Fields {
  const each = rules.map((rule) => {
    const split = rule.indexOf('=');
    if (split < 1) throw new HueboxError(`A rule is written name=value, not ${quote(rule)}.`);
    return readOptionNames(table, { [rule.slice(0, split)]: rule.slice(split + 1) });
  });
  return Object.assign({}, ...each);
}

/** Options that were stored before a row was added do not name it, and mean the preset's value. */
function changedRows(table: OptionTable, options: Options): [string, OptionRow][] {
  const preset = presetOptions(table, String(options.preset));
  return Object.entries(table.rows).filter(([name]) => name in options && options[name] !== preset[name]);
}

/** What differs from the preset, as `name=value` pairs. */
export function formatRules(table: OptionTable, options: Options): string[] {
  return changedRows(table, options).map(([name]) => `${name}=${options[name]}`);
}

/** For people: "official", or "official, players 3, teams on". */
export function describeOptions(table: OptionTable, options: Options): string {
  const changes = changedRows(table, options).map(
    ([name, { label }]) => `${label.toLowerCase()} ${describeValue(options[name] as OptionValue)}`,
  );
  return [options.preset, ...changes].join(', ');
}

export function describeValue(value: OptionValue): string {
  if (typeof value !== 'boolean') return String(value);
  return value ? 'on' : 'off';
}

export function describeValues({ values }: OptionRow): string {
  return 'min' in values ? `${values.min}-${values.max}` : values.join(', ');
}

/** The next value up or down: numbers stop at their ends, choices go round. */
export function stepValue({ values }: OptionRow, value: OptionValue, by: number): OptionValue {
  if ('min' in values) return clamp(Number(value) + by * (values.step ?? 1), values.min, values.max);
  return at(values, wrap(values.indexOf(value) + by, values.length));
}

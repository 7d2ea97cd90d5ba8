import * as v from 'valibot';
import { at, clamp, range, wrap } from './arrays.ts';
import { HueboxError } from './errors.ts';
import { type Message, msg } from './message.ts';
import { choice, fields, flag, integer, parse, type Schema } from './schema.ts';
import { quote } from './text.ts';

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

interface Range {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** One more value, below `min`, that switches the rule off. */
  readonly none?: number;
}

/** A heading on the set-up screens. */
export interface OptionGroup {
  readonly title: Message;
  /** Its rules are seldom changed, so it starts folded away. */
  readonly isRare?: boolean;
}

/** One option of a game. Validation, `--help`, the set-up screens and the rules screens all read it. */
export interface OptionRow<Value extends OptionValue = OptionValue> {
  /** As it is written inside a sentence. */
  readonly label: Message;
  /** As a heading, where that is not just `label` with a capital. */
  readonly title?: Message;
  /** Absent for the basic options, which come first. */
  readonly group?: OptionGroup;
  readonly values: readonly Value[] | Range;
  /** Its value in each preset, in the order of the table's `presets`. */
  readonly presets: readonly Value[];
  /** The rule that a value makes, as a sentence. */
  help(value: Value): Message;
  /** A value in a player's words. Absent where the number, or on and off, says it. */
  words?(value: Value): Message;
}

export interface Preset {
  /** As it is written inside a sentence. */
  readonly label: Message;
  readonly help: Message;
}

export interface OptionTable {
  /** The first is the default. */
  readonly presets: Readonly<Record<string, Preset>>;
  readonly rows: Readonly<Record<string, OptionRow>>;
  /** Why values that are each allowed cannot go together. */
  conflict?(options: Options): Message | null;
}

/** The options that a table's rows describe, each with its own type. */
export type OptionsOf<Rows extends OptionTable['rows']> = { readonly preset: string } & {
  readonly [Name in keyof Rows]: Rows[Name]['presets'][number];
};

type RowBase<Value extends OptionValue> = Pick<OptionRow<Value>, 'label' | 'title' | 'group' | 'presets' | 'words'>;

export function numberRow(row: RowBase<number> & Pick<OptionRow<number>, 'help'> & Range): OptionRow<number> {
  const { min, max, step, none, ...rest } = row;
  return { ...rest, values: { min, max, step, none } };
}

/** The words of a number whose 0 switches its rule off. */
export function numberOrNone(value: number): Message {
  return msg('options.numberOrNone', { value });
}

export function flagRow({ on, off, ...row }: RowBase<boolean> & { on: Message; off: Message }): OptionRow<boolean> {
  return { ...row, values: [true, false], help: (value) => (value ? on : off) };
}

export function choiceRow<Value extends string>({
  choices,
  ...row
}: RowBase<NoInfer<Value>> & { choices: Record<Value, Message>; words(value: string): Message }): OptionRow<Value> {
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

/** Respells the names of some options, and refuses those that the table lacks. */
export function readOptionNames(table: OptionTable, input: unknown): Record<string, unknown> {
  return parse(schemasOf(table).names, input, msg('place.options'));
}

/** Checks each given option by itself. */
export function readOptionValues(table: OptionTable, input: unknown): Options {
  const { names, values } = schemasOf(table);
  const placeOf = ([name]: readonly unknown[]): Message =>
    name === 'preset' ? msg('place.preset') : msg('place.option', { name: String(name) });
  return parse(values, parse(names, input, msg('place.options')), placeOf) as Options;
}

/** Checks some options as a person wrote them, and completes them from their preset. */
export function resolveOptions(table: OptionTable, input: unknown = {}): Options {
  const given = readOptionValues(table, input);
  const options: Options = { ...presetOptions(table, given.preset?.toString()), ...given };
  const conflict = table.conflict?.(options);
  if (conflict) throw new HueboxError(conflict);
  return options;
}

const schemaCache = new WeakMap<OptionTable, Record<'names' | 'values', Schema<Record<string, unknown>>>>();

/** Cached, since a list of saves checks the options of each. */
function schemasOf(table: OptionTable): Record<'names' | 'values', Schema<Record<string, unknown>>> {
  const cached = schemaCache.get(table);
  if (cached) return cached;
  const entries: v.ObjectEntries = { preset: v.exactOptional(choice(presetNames(table))) };
  for (const [name, row] of Object.entries(table.rows)) entries[name] = v.exactOptional(schemaOf(row));
  const schemas = { names: fields(Object.keys(entries), 'input.unknownOption'), values: v.object(entries) };
  schemaCache.set(table, schemas);
  return schemas;
}

function schemaOf({ values }: OptionRow): Schema<OptionValue> {
  if ('min' in values) return integer(values.min, values.max, values.none);
  return values.includes(true) ? flag() : choice(values.map(String));
}

/** Reads `name=value` pairs. Where a name comes twice, the later one counts. */
export function parseRules(table: OptionTable, rules: readonly string[]): Record<string, unknown> {
  const each = rules.map((rule) => {
    const split = rule.indexOf('=');
    if (split < 1) throw new HueboxError(msg('options.notARule', { rule: quote(rule) }));
    return readOptionNames(table, { [rule.slice(0, split)]: rule.slice(split + 1) });
  });
  return Object.assign({}, ...each);
}

/** The rows whose value differs from the preset's. Options stored before a row existed omit it, and mean the preset's. */
export function changedRows(table: OptionTable, options: Options): [string, OptionRow][] {
  const preset = presetOptions(table, String(options.preset));
  return Object.entries(table.rows).filter(([name]) => name in options && options[name] !== preset[name]);
}

/** The preset, and only what differs from it. */
export function briefOptions(table: OptionTable, options: Options): Options {
  const names = ['preset', ...changedRows(table, options).map(([name]) => name)];
  return Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));
}

/** What differs from the preset, as `name=value` pairs. */
export function formatRules(table: OptionTable, options: Options): string[] {
  return changedRows(table, options).map(([name]) => `${name}=${options[name]}`);
}

/** A row's values in notation: "2-10", or "off, same, up". */
export function formatValues({ values }: OptionRow): string {
  if (!('min' in values)) return values.join(', ');
  return `${values.none === undefined ? '' : `${values.none}, `}${values.min}-${values.max}`;
}

/** Every value of a row, in the order in which a form offers them. */
export function allValues({ values }: OptionRow): readonly OptionValue[] {
  if (!('min' in values)) return values;
  const { min, max, step = 1, none } = values;
  const numbers = range(Math.floor((max - min) / step) + 1).map((index) => min + index * step);
  return none === undefined ? numbers : [none, ...numbers];
}

/** The next value up or down: numbers stop at their ends, choices wrap. */
export function stepValue({ values }: OptionRow, value: OptionValue, by: number): OptionValue {
  if (!('min' in values)) return at(values, wrap(values.indexOf(value) + by, values.length));
  const next = Number(value) + by * (values.step ?? 1);
  return next < values.min && by < 0 ? (values.none ?? values.min) : clamp(next, values.min, values.max);
}

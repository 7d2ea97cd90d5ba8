import * as v from 'valibot';
import { refusalOf } from '../core/errors.ts';
import { integer } from '../core/schema.ts';
import { PACE } from '../session/computers.ts';
import { FACE_COUNT } from '../session/table.ts';
import type { SafeStore } from './safe-store.ts';
import { OptionsSchema, parseDocument, SeatSchema } from './schemas.ts';

const KEY = 'device/settings';
const FORMAT = 1;

const SetupSchema = v.looseObject({
  options: OptionsSchema,
  seats: v.array(SeatSchema),
});

export const SettingsSchema = v.looseObject({
  pace: v.optional(integer(PACE.min, PACE.max), PACE.usual),
  /** A language's tag. Without it the browser or the system decides. */
  language: v.fallback(v.optional(v.string()), undefined),
  muted: v.optional(v.boolean(), false),
  /** The puzzle as a flat board, even where 3D would work. */
  flat: v.optional(v.boolean(), false),
  /** The name last used online. */
  name: v.nullish(v.string(), ''),
  /** The face last chosen online. */
  face: v.fallback(v.optional(integer(0, FACE_COUNT - 1)), undefined),
  /** The room server that was given to the app on a static host. */
  roomServer: v.optional(v.string()),
  tipsSeen: v.optional(v.array(v.string()), []),
  /** The seed of the last daily puzzle started, so that deleting its save cannot make a retry ranked. */
  lastDaily: v.optional(v.string(), ''),
  /** By game: the last choice on the set-up screen. */
  setups: v.optional(v.record(v.string(), SetupSchema), {}),
  /** By game: the id of the game that Continue opens. */
  current: v.optional(v.record(v.string(), v.string()), {}),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

/** A cache: settings are read far more often than they change, and parsing them delays the first frame. */
let lastWritten: { readonly text: string; readonly settings: Settings } | undefined;

function parseSettings(store: SafeStore, text: string): Settings {
  return text === lastWritten?.text ? lastWritten.settings : parseDocument(store, text, FORMAT, SettingsSchema);
}

export function hasSettings(store: SafeStore): boolean {
  return store.text(KEY) !== null;
}

/** For use before any notice can be shown, so damaged settings are left for `readSettings` to report. */
export function storedLanguage(store: SafeStore): string | undefined {
  const text = store.text(KEY);
  let language: string | undefined;
  if (text !== null) refusalOf(() => ({ language } = parseSettings(store, text)));
  return language;
}

export function readSettings(store: SafeStore): Settings {
  return store.read(KEY, (text) => parseSettings(store, text)) ?? v.parse(SettingsSchema, {});
}

/** Reads just before it writes, so that another window's changes are kept. */
export function changeSettings(store: SafeStore, change: (settings: Settings) => Partial<Settings>): void {
  const before = readSettings(store);
  const settings = { format: FORMAT, ...before, ...change(before) };
  lastWritten = { text: `${JSON.stringify(settings)}\n`, settings };
  store.write(KEY, lastWritten.text);
}

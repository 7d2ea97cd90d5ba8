// A room is stored as a log of these entries. They record outcomes, not requests, so a later release can
// handle requests differently and still load this one's rooms.

import * as v from 'valibot';
import { BOT_LEVELS } from '../../core/bot.ts';
import { HueboxError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { checkFormat } from '../../core/record.ts';
import { EveningSchema } from '../../session/evening.ts';
import { OptionsSchema, SeatSchema } from '../../storage/schemas.ts';
import { withoutUnusedOptions } from '../compat.ts';

export const ROOM_FORMAT = 1;

const MemberSchema = v.object({
  id: v.number(),
  /** A hash of the member's token. The token itself is never stored. */
  key: v.string(),
  name: v.string(),
  /** Whether they chose to watch. */
  spectates: v.optional(v.boolean()),
  removed: v.optional(v.boolean()),
  face: v.optional(v.number()),
  /** A table view. */
  display: v.optional(v.boolean()),
  /** A program plays for them. */
  outsideBot: v.optional(v.boolean()),
});

const SeatSlotSchema = v.object({
  member: v.nullable(v.number()),
  /** The computer that plays here while no member does. */
  bot: v.picklist(BOT_LEVELS),
  /** Which of the computers' names it has, once the seats have moved. Until then it is the seat's number. */
  computer: v.optional(v.number()),
});

const RoomConfigSchema = v.object({
  options: OptionsSchema,
  pace: v.number(),
  timer: v.number(),
  /** In order of arrival. */
  members: v.array(MemberSchema),
  /** By seat number. */
  chairs: v.array(SeatSlotSchema),
  hints: v.optional(v.boolean()),
  locked: v.optional(v.boolean()),
  /** Of the games before the one on the table. */
  tally: v.optional(EveningSchema),
});

/** A change of game always comes with its options. */
const ChangeSchema = v.partial(v.object({ ...RoomConfigSchema.entries, game: v.string() }));
const entry = <Kind extends string, Shape extends v.ObjectEntries>(kind: Kind, shape: Shape) =>
  v.object({ kind: v.literal(kind), ...shape });

const EntrySchema = v.variant('kind', [
  entry('opened', { format: v.number(), game: v.string(), arrangement: RoomConfigSchema }),
  entry('arranged', { change: ChangeSchema }),
  entry('connected', { member: v.number(), process: v.string(), lag: v.number() }),
  entry('disconnected', { member: v.number(), process: v.string() }),
  entry('absent', { member: v.number(), left: v.boolean() }),
  entry('started', {
    id: v.string(),
    seed: v.string(),
    seats: v.array(SeatSchema),
    change: ChangeSchema,
  }),
  entry('moved', { move: v.string(), id: v.optional(v.string()) }),
  entry('ready', { member: v.number() }),
  entry('skipping', { member: v.number() }),
  entry('hinted', { seat: v.number() }),
  entry('reopened', { change: ChangeSchema, isAbandoned: v.optional(v.boolean()) }),
]);

const VersionedSchema = v.object({ format: v.nonOptional(v.unknown()) });

export type Member = v.InferOutput<typeof MemberSchema>;
export type SeatSlot = v.InferOutput<typeof SeatSlotSchema>;
export type RoomConfig = v.InferOutput<typeof RoomConfigSchema> & { game: string };
export type Entry = v.InferOutput<typeof EntrySchema>;
export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;

/** Options that are not in use are left out, so that an earlier release can open a room under the rules that it has. */
export function formatEntry(game: Game, entry: Entry): string {
  if (entry.kind === 'moved') return JSON.stringify(entry);
  if ('change' in entry && entry.change.game !== undefined) return JSON.stringify(entry);
  return JSON.stringify(entry, (key, value) => (key === 'options' ? withoutUnusedOptions(game, value) : value));
}

/** The error never quotes the entry, which may hold a seed. */
export function parseEntry(text: string): Entry {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (v.is(VersionedSchema, json.output)) checkFormat(json.output.format, ROOM_FORMAT);
  const result = v.safeParse(EntrySchema, json.output);
  if (!result.success) throw new HueboxError(msg('roomLog.damagedEntry'));
  return result.output;
}

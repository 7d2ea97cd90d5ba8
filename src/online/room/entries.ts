// A room is a list of these entries. They hold what was decided, never what was asked for,
// so a later release can decide differently and still open the rooms of this one.
import * as v from 'valibot';
import { LEVELS } from '../../engine/bot.ts';
import { HueboxError } from '../../engine/errors.ts';
import { isFields } from '../../engine/fields.ts';
import { checkFormat } from '../../engine/record.ts';
import { OptionsSchema, SeatSchema } from '../../storage/schemas.ts';

export const ROOM_FORMAT = 1;

const MemberSchema = v.object({
  id: v.number(),
  /** A hash of the member's token. The token itself is never stored. */
  key: v.string(),
  name: v.string(),
  /** Whether they would rather watch than have a seat. */
  spectates: v.optional(v.boolean()),
  removed: v.optional(v.boolean()),
});

const ChairSchema = v.object({
  member: v.nullable(v.number()),
  /** The computer that plays here while no member does. */
  bot: v.picklist(LEVELS),
});

const ArrangementSchema = v.object({
  options: OptionsSchema,
  pace: v.number(),
  timer: v.number(),
  /** In order of arrival. */
  members: v.array(MemberSchema),
  chairs: v.array(ChairSchema),
});

const ChangeSchema = v.partial(ArrangementSchema);
const entry = <Kind extends string, Shape extends v.ObjectEntries>(kind: Kind, shape: Shape) =>
  v.object({ kind: v.literal(kind), ...shape });

const EntrySchema = v.variant('kind', [
  entry('opened', { format: v.number(), game: v.string(), arrangement: ArrangementSchema }),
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
  entry('reopened', { change: ChangeSchema }),
]);

export type Member = v.InferOutput<typeof MemberSchema>;
export type Chair = v.InferOutput<typeof ChairSchema>;
export type Arrangement = v.InferOutput<typeof ArrangementSchema>;
export type Entry = v.InferOutput<typeof EntrySchema>;
export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;

/** A stored entry. A refusal never quotes it, since it may hold a seed. */
export function parseEntry(text: string): Entry {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (json.success && isFields(json.output) && 'format' in json.output) checkFormat(json.output.format, ROOM_FORMAT);
  const result = v.safeParse(EntrySchema, json.output);
  if (!result.success) throw new HueboxError('An entry of its log is damaged.');
  return result.output;
}

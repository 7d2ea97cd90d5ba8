import * as v from 'valibot';
import { HueboxError } from '../../engine/errors.ts';
import { resolveOptions } from '../../engine/options.ts';
import { printable } from '../../engine/text.ts';
import { checkRecord, findGame } from '../../games/catalog.ts';
import { OptionsSchema, SeatSchema } from '../../storage/schemas.ts';
import type { Update } from '../protocol.ts';

const text = v.pipe(v.string(), v.maxLength(100), v.transform(printable));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const RoomSchema = v.object({
  code: text,
  game: text,
  stage: v.picklist(['lobby', 'playing', 'over']),
  match: count,
  you: count,
  host: v.nullable(count),
  options: OptionsSchema,
  pace: count,
  timer: count,
  seats: v.array(
    v.object({
      ...SeatSchema.entries,
      name: text,
      member: v.optional(count),
      absence: v.optional(v.picklist(['away', 'stood-in'])),
    }),
  ),
  spectators: v.array(v.object({ member: count, name: text })),
  played: v.array(count),
});

const TableSchema = v.object({
  position: count,
  seat: v.nullable(count),
  turn: v.nullable(count),
  view: v.looseObject({}),
  legal: v.array(text),
  events: v.array(v.looseObject({})),
  afresh: v.optional(v.literal(true)),
  ready: v.optional(v.boolean()),
  timeLeft: v.optional(v.number()),
  record: v.optional(v.pipe(v.unknown(), v.transform(checkRecord))),
});

const UpdateSchema = v.object({ room: v.optional(RoomSchema), table: v.optional(TableSchema) });

export function unreadable(): HueboxError {
  return new HueboxError('The server sent something that this Huebox cannot read. Update Huebox, and try again.');
}

/** A link can lead to any server, so what it sends is checked. What is inside a game's view and events is not. */
export function readUpdate(input: unknown): Update {
  const result = v.safeParse(UpdateSchema, input);
  if (!result.success) throw unreadable();
  const { room, table } = result.output;
  return { table, room: room && { ...room, options: resolveOptions(findGame(room.game).options, room.options) } };
}

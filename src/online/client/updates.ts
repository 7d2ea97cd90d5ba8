import * as v from 'valibot';
import { HueboxError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import { MAX_NAME_UNITS } from '../../core/names.ts';
import { type Options, resolveOptions } from '../../core/options.ts';
import type { GameRecord } from '../../core/record.ts';
import { printable } from '../../core/text.ts';
import { checkRecord, findGame } from '../../games/list.ts';
import { EveningSchema, NEW_EVENING } from '../../session/evening.ts';
import { OptionsSchema, SeatSchema } from '../../storage/schemas.ts';
import type { Update } from '../protocol.ts';

const text = v.pipe(v.string(), v.maxLength(MAX_NAME_UNITS), v.transform(printable));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const SpectatorSchema = v.object({
  member: count,
  name: text,
  face: v.optional(count),
  wantsSeat: v.optional(v.boolean()),
  outsideBot: v.optional(v.boolean()),
});

/** The defaults are for what a server of the first release does not send. */
const RoomSchema = v.object({
  code: text,
  game: text,
  stage: v.picklist(['lobby', 'playing', 'over']),
  gameNumber: count,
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
      face: v.optional(count),
      absence: v.optional(v.picklist(['away', 'stood-in'])),
    }),
  ),
  spectators: v.array(SpectatorSchema),
  hints: v.optional(v.boolean(), false),
  locked: v.optional(v.boolean(), false),
  removed: v.optional(v.array(SpectatorSchema), []),
  tally: v.optional(EveningSchema, NEW_EVENING),
  hintsUsed: v.optional(v.array(count), []),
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
  waitingFor: v.optional(v.array(count)),
  canSkip: v.optional(v.literal(true)),
  timeLeft: v.optional(v.number()),
  pause: v.optional(v.number()),
  record: v.optional(v.pipe(v.unknown(), v.transform(shownRecord))),
});

const UpdateSchema = v.object({ room: v.optional(RoomSchema), table: v.optional(TableSchema) });

function knownOptions({ options: { rows } }: Game, options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => name === 'preset' || Object.hasOwn(rows, name)));
}

/** A newer server may have options that this release lacks. They pass through, since the server alone runs the rules. */
export function resolveKnownOptions(game: Game, options: Options): Options {
  return { ...options, ...resolveOptions(game.options, knownOptions(game, options)) };
}

/** The record for the last screen, if it can be replayed by the options that this release knows. */
function shownRecord(input: unknown): GameRecord | undefined {
  const record = v.safeParse(v.looseObject({ game: v.string(), options: OptionsSchema }), input);
  if (!record.success) throw unreadableUpdate();
  const { game, options } = record.output;
  try {
    return checkRecord({ ...record.output, options: knownOptions(findGame(game), options) });
  } catch (error) {
    if (error instanceof HueboxError) return undefined;
    throw error;
  }
}

export function unreadableUpdate(): HueboxError {
  return new HueboxError(msg('client.unreadableUpdate'));
}

/** A link can lead to any server, so updates are validated, except for the contents of views and events. */
export function readUpdate(input: unknown): Update {
  const result = v.safeParse(UpdateSchema, input);
  if (!result.success) throw unreadableUpdate();
  const { room, table } = result.output;
  return { table, room: room && { ...room, options: resolveKnownOptions(findGame(room.game), room.options) } };
}

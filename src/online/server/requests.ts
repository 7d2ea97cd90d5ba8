import * as v from 'valibot';
import { BOT_LEVELS } from '../../core/bot.ts';
import { LIMITS } from '../../core/limits.ts';
import { msg } from '../../core/message.ts';
import { checkedName } from '../../core/names.ts';
import type { Schema } from '../../core/schema.ts';
import { quote } from '../../core/text.ts';
import { PACE } from '../../session/computers.ts';
import { FACE_COUNT } from '../../session/table.ts';
import { OptionsSchema } from '../../storage/schemas.ts';
import { parseRoomCode } from '../link.ts';
import { REACTIONS, Refusal, type RequestName, type Requests, TIMER, TOKEN_LENGTH } from '../protocol.ts';

// Stricter than those of core/schema.ts, which are for input that people type.
const strictInteger = (min = 0, max = Number.MAX_SAFE_INTEGER): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const strictText = (min: number, max: number): Schema<string> => v.pipe(v.string(), v.minLength(min), v.maxLength(max));

const token = strictText(TOKEN_LENGTH.min, TOKEN_LENGTH.max);
const name = v.pipe(
  v.string(),
  v.transform((input) => checkedName(input, msg('place.memberName'))),
);
const face = strictInteger(0, FACE_COUNT - 1);
const roomSettings = {
  hints: v.optional(v.boolean()),
  game: v.optional(strictText(1, 100)),
  options: v.optional(OptionsSchema),
  pace: v.optional(strictInteger(PACE.min, PACE.max)),
  timer: v.optional(v.union([v.literal(0), strictInteger(TIMER.min, TIMER.max)])),
};

// Unknown fields are dropped, so that newer clients work with this server.
const SCHEMAS: { [Name in RequestName]: Schema<Requests[Name]> } = {
  create: v.object({ token, name, face: v.optional(face), ...roomSettings }),
  enter: v.object({
    code: v.pipe(v.string(), v.transform(parseRoomCode)),
    token,
    name: v.optional(name),
    face: v.optional(face),
    spectate: v.optional(v.boolean()),
    display: v.optional(v.boolean()),
    outsideBot: v.optional(v.boolean()),
    rejoin: v.optional(v.boolean()),
  }),
  face: v.object({ face }),
  queue: v.object({ wantsSeat: v.boolean() }),
  rename: v.object({ name }),
  sit: v.object({ seat: v.nullable(strictInteger()) }),
  arrange: v.object(roomSettings),
  computer: v.object({ seat: strictInteger(), bot: v.picklist(BOT_LEVELS) }),
  remove: v.object({ member: strictInteger() }),
  readmit: v.object({ member: strictInteger() }),
  lock: v.object({ locked: v.boolean() }),
  order: v.object({ names: v.array(v.string()) }),
  end: v.object({ gameNumber: strictInteger() }),
  hint: v.object({ gameNumber: strictInteger(), position: strictInteger() }),
  start: v.object({ gameNumber: strictInteger() }),
  lobby: v.object({ gameNumber: strictInteger() }),
  move: v.object({
    id: strictText(1, 40),
    gameNumber: strictInteger(),
    position: strictInteger(),
    move: strictText(1, LIMITS.moveLength),
  }),
  ready: v.object({ gameNumber: strictInteger(), position: strictInteger() }),
  skip: v.object({ gameNumber: strictInteger() }),
  react: v.object({ reaction: v.picklist(REACTIONS) }),
  record: v.object({ gameNumber: strictInteger() }),
  leave: v.object({}),
};

const RequestNameSchema = v.picklist(Object.keys(SCHEMAS) as RequestName[]);

const FeaturesSchema = v.fallback(v.array(v.string()), []);

/** The `features` of a handshake. Clients of the first release send none. */
export function readFeatures(input: unknown): readonly string[] {
  return v.parse(FeaturesSchema, input);
}

export function readRequestName(input: unknown): RequestName {
  if (v.is(RequestNameSchema, input)) return input;
  throw new Refusal('bad-request', msg('refusal.unknownRequest', { request: quote(input) }));
}

/** The refusal names the field and never its value, which may be a token. */
export function readRequest<Name extends RequestName>(name: Name, input: unknown): Requests[Name] {
  const result = v.safeParse(SCHEMAS[name], input, { abortEarly: true });
  if (result.success) return result.output as Requests[Name];
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === null) throw new Refusal('bad-request', msg('refusal.notAnObject', { request: name }));
  const key = issue.input === undefined ? 'refusal.missingField' : 'refusal.invalidField';
  throw new Refusal('bad-request', msg(key, { request: name, field: quote(field) }));
}

import * as v from 'valibot';
import { LEVELS } from '../../engine/bot.ts';
import { LIMITS } from '../../engine/limits.ts';
import { readName } from '../../engine/seats.ts';
import { quote } from '../../engine/text.ts';
import { OptionsSchema } from '../../storage/schemas.ts';
import { PACE } from '../../table/computers.ts';
import { parseRoomCode } from '../link.ts';
import { REACTIONS, Refusal, type RequestName, type Requests, TIMER, TOKEN_LENGTH } from '../protocol.ts';

const whole = (min = 0, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const text = (min: number, max: number) => v.pipe(v.string(), v.minLength(min), v.maxLength(max));

const token = text(TOKEN_LENGTH.min, TOKEN_LENGTH.max);
const name = v.pipe(
  v.string(),
  v.transform((input) => readName('The name', input)),
);
const terms = {
  options: v.optional(OptionsSchema),
  pace: v.optional(whole(PACE.min, PACE.max)),
  timer: v.optional(v.union([v.literal(0), whole(TIMER.min, TIMER.max)])),
};

// Fields that are not named here are dropped, so that a later client can talk to this server.
const SHAPES: { [Name in RequestName]: v.GenericSchema<unknown, Requests[Name]> } = {
  create: v.object({ token, name, game: v.optional(v.string()), ...terms }),
  enter: v.object({
    code: v.pipe(v.string(), v.transform(parseRoomCode)),
    token,
    name: v.optional(name),
    spectate: v.optional(v.boolean()),
  }),
  rename: v.object({ name }),
  sit: v.object({ seat: v.nullable(whole()) }),
  arrange: v.object(terms),
  computer: v.object({ seat: whole(), bot: v.picklist(LEVELS) }),
  remove: v.object({ member: whole() }),
  start: v.object({ gameNumber: whole() }),
  lobby: v.object({ gameNumber: whole() }),
  move: v.object({ id: text(1, 40), gameNumber: whole(), position: whole(), move: text(1, LIMITS.moveLength) }),
  ready: v.object({ gameNumber: whole(), position: whole() }),
  react: v.object({ reaction: v.picklist(REACTIONS) }),
  record: v.object({ gameNumber: whole() }),
  leave: v.object({}),
};

export function readRequestName(input: unknown): RequestName {
  if (typeof input === 'string' && Object.hasOwn(SHAPES, input)) return input as RequestName;
  throw new Refusal('bad-request', `There is no request ${quote(input)}.`);
}

/** The refusal names the field and never its value, which may be a token. */
export function readRequest<Name extends RequestName>(name: Name, input: unknown): Requests[Name] {
  const result = v.safeParse(SHAPES[name], input, { abortEarly: true });
  if (result.success) return result.output as Requests[Name];
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const fault =
    field === null ? 'takes one object' : `has ${issue.input === undefined ? 'no' : 'a wrong'} ${quote(field)}`;
  throw new Refusal('bad-request', `The request "${name}" ${fault}.`);
}

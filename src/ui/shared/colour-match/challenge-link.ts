// A link to a date's puzzle, with the sender's moves: `#/daily/2026-03-01?from=Ada&challenge=0s1f...`.

import { HueboxError, withSource } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import { msg } from '../../../core/message.ts';
import { readName } from '../../../core/names.ts';
import { quote } from '../../../core/text.ts';
import { formatMove, parseMove } from '../../../games/colour-match/rules/moves.ts';
import { positionOf } from '../../../games/list.ts';
import { type Challenge, challengeRecord, writeChallenge } from '../../../storage/challenges.ts';
import { DAILY_PRESET, dailyDate, isDate } from '../../../storage/daily.ts';
import type { Profile } from '../../../storage/profile.ts';
import { readSave, type Save } from '../../../storage/saves.ts';
import { readSummary } from '../../../storage/score-summary.ts';

/** A move is a number in two digits of base 36, so that a glance at the link gives nothing away. */
const SIDE = 8;
const POWER = SIDE * SIDE;

function encodeMove(text: string): string {
  const { kind, column, row } = parseMove(text);
  return ((kind === 'power' ? POWER : 0) + column * SIDE + row).toString(36).padStart(2, '0');
}

function decodeMove(digits: string): string {
  const number = Number.parseInt(digits, 36);
  const cell = number >= POWER ? number - POWER : number;
  return formatMove({ kind: number >= POWER ? 'power' : 'paint', column: Math.floor(cell / SIDE), row: cell % SIDE });
}

/** Null unless it is a daily puzzle. One from the first release had other luck, so its link is no challenge. */
export function dailyLink(save: Save, name: string): string | null {
  const date = dailyDate(save);
  if (date === null) return null;
  if (save.options.preset !== DAILY_PRESET || !save.outcome) return `#/daily/${date}`;
  const query = new URLSearchParams({ ...(name && { from: name }), challenge: save.moves.map(encodeMove).join('') });
  return `#/daily/${date}?${query}`;
}

export function readDate(text: string): string {
  if (isDate(text.trim())) return text.trim();
  throw new HueboxError(msg('daily.badDate', { text: quote(text) }));
}

function readChallenge(date: string, query: string): Challenge | null {
  if (query.length > LIMITS.linkLength) throw new HueboxError(msg('link.tooLong', { limit: LIMITS.linkLength }));
  const given = new URLSearchParams(query);
  const code = given.get('challenge')?.trim();
  if (code === undefined) return null;
  const from = given.get('from')?.trim();
  const name = from ? readName(from, msg('place.memberName')) : '';
  const cutShort = new HueboxError(msg('daily.brokenChallenge'));
  if (!/^([\da-z]{2})+$/i.test(code)) throw cutShort;
  const challenge = { date, name, moves: (code.match(/../g) ?? []).map(decodeMove) };
  const record = withSource(msg('place.link'), () => challengeRecord(challenge));
  if (!positionOf(record).isOver) throw cutShort;
  return challenge;
}

/** What a daily puzzle's address opens. With a challenge, that is the player's own result if they have one already. */
export function openDaily(profile: Profile, dateText: string, query = ''): Save {
  const date = dateText === '' ? profile.today : readDate(dateText);
  const challenge = readChallenge(date, query);
  if (!challenge) return profile.daily(date);
  const result = readSummary(profile.store).dailies.find((daily) => daily.date === date);
  const finished = result && readSave(profile.store, result.id);
  const isOwnLink = String(finished?.moves) === String(challenge.moves);
  if (!isOwnLink) writeChallenge(profile.store, challenge);
  return finished?.options.preset === DAILY_PRESET ? finished : profile.daily(date);
}

/** Splits a date, or a whole link to a daily puzzle, into what `openDaily` takes. */
export function splitDailyLink(text: string): [date: string, query: string] {
  const [date = '', query = ''] = text.replace(/^.*#\/?daily\/?/is, '').split('?');
  return [date, query];
}

// Shapes that several stored formats and the room protocol share.
import * as v from 'valibot';
import { BOT_LEVELS } from '../core/bot.ts';

/** Any game's options. Whether they are right for one is for `resolveOptions` to say. */
export const OptionsSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

export const SeatSchema = v.object({ name: v.string(), bot: v.optional(v.picklist(BOT_LEVELS)) });

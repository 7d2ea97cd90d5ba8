import * as v from 'valibot';
import type { SafeStore } from '../../storage/safe-store.ts';
import { parseDocument } from '../../storage/schemas.ts';

const FOLDER = 'seats';
const FORMAT = 1;
const MAX_SAVED_SEATS = 30;

const SavedSeatSchema = v.looseObject({
  /** The token is sent only to this server. */
  server: v.string(),
  code: v.string(),
  token: v.string(),
  name: v.string(),
  /** Whether the server is this device's own, started by `huebox host`. */
  hosted: v.boolean(),
  date: v.pipe(v.string(), v.isoTimestamp()),
  /** The number of the room's last game that is saved among the past games. */
  kept: v.number(),
  /** Whether it is a table view's, and no player's. */
  display: v.optional(v.boolean()),
  /** Whether it is an outside bot's. The bot itself is named only on the command line. */
  outsideBot: v.optional(v.boolean()),
});

/** What a player needs to return to their seat. `id` is its name in the store. */
export type SavedSeat = v.InferOutput<typeof SavedSeatSchema> & { readonly id: string };

/** Latest first. */
export function readSavedSeats(store: SafeStore): SavedSeat[] {
  return store
    .names(FOLDER)
    .flatMap(
      (id) =>
        store.read(`${FOLDER}/${id}`, (text) => ({ ...parseDocument(store, text, FORMAT, SavedSeatSchema), id })) ?? [],
    )
    .sort((first, second) => Date.parse(second.date) - Date.parse(first.date));
}

/** Ignores the host's own seat and seats with another name, so that a second terminal joins as a second player. */
export function findSavedSeat(
  store: SafeStore,
  server: string,
  code: string,
  name?: string,
  outsideBot = false,
): SavedSeat | undefined {
  return readSavedSeats(store).find(
    (savedSeat) =>
      !savedSeat.hosted &&
      !savedSeat.display &&
      (savedSeat.outsideBot ?? false) === outsideBot &&
      savedSeat.server === server &&
      savedSeat.code === code &&
      (name ?? savedSeat.name) === savedSeat.name,
  );
}

export function writeSavedSeat(store: SafeStore, { id, ...savedSeat }: SavedSeat): void {
  store.write(`${FOLDER}/${id}`, `${JSON.stringify({ format: FORMAT, ...savedSeat })}\n`);
  if (store.names(FOLDER).length <= MAX_SAVED_SEATS) return;
  for (const old of readSavedSeats(store).slice(MAX_SAVED_SEATS)) removeSavedSeat(store, old);
}

export function removeSavedSeat(store: SafeStore, { id }: SavedSeat): void {
  store.remove(`${FOLDER}/${id}`);
}

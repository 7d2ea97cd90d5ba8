import * as v from 'valibot';
import { parseDocument } from '../../storage/document.ts';
import type { Shelf } from '../../storage/shelf.ts';

const FOLDER = 'seats';
const FORMAT = 1;
const TICKETS_KEPT = 30;

const TicketSchema = v.looseObject({
  /** A token is shown only to the server that it was made for. */
  server: v.string(),
  code: v.string(),
  token: v.string(),
  name: v.string(),
  /** Whether the server is this device's own, started by `huebox host`. */
  hosted: v.boolean(),
  date: v.pipe(v.string(), v.isoTimestamp()),
  /** The room's last game that has been put among the past games. */
  kept: v.number(),
});

/** What brings a person back to their own seat. `id` names it on the shelf. */
export type Ticket = v.InferOutput<typeof TicketSchema> & { readonly id: string };

/** Latest first. */
export function readTickets(shelf: Shelf): Ticket[] {
  return shelf
    .names(FOLDER)
    .flatMap(
      (id) => shelf.read(`${FOLDER}/${id}`, (text) => ({ ...parseDocument(text, FORMAT, TicketSchema), id })) ?? [],
    )
    .sort((first, second) => Date.parse(second.date) - Date.parse(first.date));
}

/** A host's own seat is never found, so that a second terminal beside it joins as a second player. So does a new name. */
export function findTicket(shelf: Shelf, server: string, code: string, name?: string): Ticket | undefined {
  return readTickets(shelf).find(
    (ticket) =>
      !ticket.hosted && ticket.server === server && ticket.code === code && (name ?? ticket.name) === ticket.name,
  );
}

export function writeTicket(shelf: Shelf, { id, ...ticket }: Ticket): void {
  shelf.write(`${FOLDER}/${id}`, `${JSON.stringify({ format: FORMAT, ...ticket })}\n`);
  if (shelf.names(FOLDER).length <= TICKETS_KEPT) return;
  for (const old of readTickets(shelf).slice(TICKETS_KEPT)) removeTicket(shelf, old);
}

export function removeTicket(shelf: Shelf, { id }: Ticket): void {
  shelf.remove(`${FOLDER}/${id}`);
}

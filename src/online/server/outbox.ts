// Two savings in how Engine.IO sends. Neither changes what a client receives.
import type { Socket } from 'socket.io';

type Link = Socket['conn'];

/**
 * Empties each list of packets once it is sent. The list has waited for a move, so it is in V8's old generation,
 * from where it would keep its packets alive, though it is garbage itself, until the next full collection.
 */
export function forgetSentPackets(link: Link): void {
  let sending: unknown[] | undefined;
  link.on('flush', (packets: unknown[]) => (sending = packets));
  link.on('drain', () => {
    if (sending) sending.length = 0;
    sending = undefined;
  });
}

/** Holds what `send` writes until the promises in hand have run, so that a reply shares a system call with its update. */
export function sendWithNext({ request: { socket }, transport }: Link, send: () => void): void {
  // A client that is behind is left to Engine.IO's own queue, whose length is watched.
  const isIdle = transport.writable && socket.writableLength === 0;
  socket.cork();
  process.nextTick(() => socket.uncork());
  send();
  if (isIdle) transport.writable = true;
}

import { onTestFinished } from 'vitest';
import { RoomClient } from '../../src/online/client/room-client.ts';
import { Library } from '../../src/storage/library.ts';
import { Shelf } from '../../src/storage/shelf.ts';
import { systemClock } from '../../src/system/clock.ts';
import { randomText } from '../../src/system/random.ts';
import { device } from './device.ts';

/** A device with a real clock and real tokens. */
export function onlineLibrary(store = device().store) {
  return new Library({ ...device().library.platform, shelf: new Shelf(store), clock: systemClock, randomText });
}

/** The product's own client, closed when the test ends. */
export async function enterRoom(wish, library = onlineLibrary()) {
  const client = await RoomClient.enter(library, wish);
  onTestFinished(() => client.close());
  return Object.assign(client, { library });
}

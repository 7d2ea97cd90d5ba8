import { onTestFinished } from 'vitest';
import { randomText, systemClock } from '../../src/platform/system.ts';
import { Profile } from '../../src/storage/profile.ts';
import { SafeStore } from '../../src/storage/safe-store.ts';
import { RoomClient } from '../../src/ui/shared/online/room-client.ts';
import { device } from './device.ts';
import { inEnglish } from './english.ts';

/** A device with a real clock and real tokens. */
export function onlineProfile(store = device().store) {
  return new Profile({ ...device().profile.platform, store: new SafeStore(store), clock: systemClock, randomText });
}

/** The product's own client, closed when the test ends. */
export async function enterRoom(joinRequest, profile = onlineProfile()) {
  const client = await inEnglish(() => RoomClient.enter(profile, joinRequest));
  onTestFinished(() => client.close());
  return client;
}

import type { EntryOf } from './entries.ts';

/** Away for now; away past the grace period; or gone by their own choice. */
export type Whereabouts = 'here' | 'away' | 'gone' | 'left';

interface Presence {
  /** The server processes that hold a connection of theirs, each with its round trip. */
  readonly lags: Map<string, number>;
  awaySince: number;
  absence?: 'gone' | 'left';
}

/** Who is connected, to any process. It is part of the room's log, so all processes agree on it. */
export class Attendance {
  readonly #members = new Map<number, Presence>();

  apply(entry: EntryOf<'connected' | 'disconnected' | 'absent'>, now: number): void {
    const presence = this.#members.get(entry.member);
    if (!presence) return;
    if (entry.kind === 'connected') {
      presence.lags.set(entry.process, entry.lag);
      presence.absence = undefined;
    } else if (entry.kind === 'disconnected') {
      presence.lags.delete(entry.process);
      presence.awaySince = now;
    } else {
      presence.lags.clear();
      presence.absence = entry.left ? 'left' : 'gone';
    }
  }

  /** Follows the room's list of members. A new one is away until they connect. */
  keepOnly(members: readonly number[], now: number): void {
    for (const member of this.#members.keys()) if (!members.includes(member)) this.#members.delete(member);
    for (const member of members) {
      if (!this.#members.has(member)) this.#members.set(member, { lags: new Map(), awaySince: now });
    }
  }

  of(member: number | null): Whereabouts {
    const presence = member === null ? undefined : this.#members.get(member);
    if (!presence) return 'left';
    return presence.absence ?? (presence.lags.size > 0 ? 'here' : 'away');
  }

  /** Whether the room no longer waits for them. */
  isAbsent(member: number | null): boolean {
    const whereabouts = this.of(member);
    return whereabouts === 'gone' || whereabouts === 'left';
  }

  lagOf(member: number | null): number {
    const lags = member === null ? undefined : this.#members.get(member)?.lags;
    return lags?.size ? Math.min(...lags.values()) : 0;
  }

  connections(): { member: number; process: string; lag: number }[] {
    return [...this.#members].flatMap(([member, { lags }]) =>
      [...lags].map(([process, lag]) => ({ member, process, lag })),
    );
  }

  /** Of those in their grace period, the one whose began first. */
  longestAway(): { member: number; since: number } | undefined {
    let longest: { member: number; since: number } | undefined;
    for (const [member, { awaySince: since }] of this.#members) {
      if (this.of(member) === 'away' && (!longest || since < longest.since)) longest = { member, since };
    }
    return longest;
  }
}

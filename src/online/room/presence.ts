import type { EntryOf } from './entries.ts';

/** `away` is disconnected within the grace period, and `timed-out` past it. */
type Status = 'connected' | 'away' | 'timed-out' | 'left';

interface MemberPresence {
  /** The round-trip time, by each server process that has a connection of this member. */
  readonly lags: Map<string, number>;
  awaySince: number;
  absence?: 'timed-out' | 'left';
}

/** Which members are connected, to any process. It is derived from the room's log, so all processes agree on it. */
export class Presence {
  readonly #members = new Map<number, MemberPresence>();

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
      presence.absence = entry.left ? 'left' : 'timed-out';
    }
  }

  /** A new member is away until they connect. */
  setMembers(members: readonly number[], now: number): void {
    for (const member of this.#members.keys()) if (!members.includes(member)) this.#members.delete(member);
    for (const member of members) {
      if (!this.#members.has(member)) this.#members.set(member, { lags: new Map(), awaySince: now });
    }
  }

  statusOf(member: number | null): Status {
    const presence = member === null ? undefined : this.#members.get(member);
    if (!presence) return 'left';
    return presence.absence ?? (presence.lags.size > 0 ? 'connected' : 'away');
  }

  /** Whether the room no longer waits for this member. */
  isAbsent(member: number | null): boolean {
    const status = this.statusOf(member);
    return status === 'timed-out' || status === 'left';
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

  /** The member whose grace period ends first. */
  longestAway(): { member: number; since: number } | undefined {
    let longest: { member: number; since: number } | undefined;
    for (const [member, { awaySince: since }] of this.#members) {
      if (this.statusOf(member) === 'away' && (!longest || since < longest.since)) longest = { member, since };
    }
    return longest;
  }
}

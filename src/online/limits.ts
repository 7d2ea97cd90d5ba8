export const SECOND = 1000;
const HOUR = 3600 * SECOND;

/** A server's limits, each far above what a classroom behind one address needs. docs/hosting.md states them. */
export const ROOM_LIMITS = {
  messageBytes: 4096,
  requests: { points: 300, duration: 10 },
  reactions: { points: 5, duration: 10 },
  hints: { points: 10, duration: 10 },
  returns: { points: 30, duration: 60 },
  newRooms: { points: 120, duration: 3600 },
  wrongCodes: { points: 100, duration: 600 },
  connectionsPerAddress: 250,
  connections: 50_000,
  members: 60,
  logEntries: 250_000,
  recordsKept: 20,
} as const;

/** In milliseconds. */
export const ROOM_TIMES = {
  /** From a player's disconnection until a computer stands in. */
  grace: 30 * SECOND,
  /** From the first player being ready to the next deal. */
  interval: 20 * SECOND,
  /** The longest round-trip time that races compensate for. */
  maxLag: 800,
  /** How much of that one slow player can cause, since a client can answer its pings late on purpose. */
  maxLagOfOne: 200,
  /** How long a process leaves the computers' move to the one whose job it is. */
  takeOver: 3 * SECOND,
  idleRoom: 24 * HOUR,
  /** How often a process renews its lease and catches up on its rooms. */
  heartbeat: 2 * SECOND,
  /** How long after its last heartbeat a process counts as alive. */
  lease: 8 * SECOND,
} as const;

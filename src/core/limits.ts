/** Bounds on what comes in, each far above real use. docs/formats.md states them. */
export const LIMITS = {
  fileBytes: 8_000_000,
  backupBytes: 100_000_000,
  backupScores: 100_000,
  backupGames: 10_000,
  ruleSets: 200,
  nesting: 32,
  fields: 1000,
  moves: 200_000,
  moveLength: 100,
  seedLength: 200,
  nameLength: 24,
  linkLength: 2000,
  botLineBytes: 4096,
} as const;

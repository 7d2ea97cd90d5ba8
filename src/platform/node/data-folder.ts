import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where saves, scores and rooms are kept. */
export function dataFolder(): string {
  const chosen = process.env.HUEBOX_HOME;
  return chosen ? resolve(chosen) : envPaths('huebox', { suffix: '' }).data;
}

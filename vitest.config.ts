import { defineConfig } from 'vitest/config';
import { WAIT } from './test/support/wait.ts';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: 'test/support/english.ts',
    globalSetup: 'test/support/global-setup.ts',
    // Only a hang reaches these: no test measures time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: WAIT, interval: 20 }, requireAssertions: true },
    maxWorkers: 2,
  },
});

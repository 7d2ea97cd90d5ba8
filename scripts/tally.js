// Usage: node scripts/tally.js REPORT TEST_STATUS CHECK_STATUS. Prints the closing line of a CI run.
import { existsSync, readFileSync } from 'node:fs';

const [path, testStatus, checkStatus] = process.argv.slice(2);
const { numPassedTests = 0, numTotalTests = 0 } = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};

// A skipped test counts as failed, and so does a run that broke outside any test.
const failedTests = Math.max(numTotalTests - numPassedTests, testStatus === '0' ? 0 : 1);
const failed = failedTests + (checkStatus === '0' ? 0 : 1);
console.log(`${numPassedTests} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;

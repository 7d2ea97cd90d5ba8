// Usage: npm run bench [-- SUITE...]. A suite is a file `SUITE.bench.ts` that exports `measure`.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Figure } from './figure.ts';

const SUFFIX = '.bench.ts';

function verdict({ value, atLeast, atMost }: Figure): string {
  if (atLeast !== undefined) return `${value >= atLeast ? 'met' : 'MISSED'}: at least ${atLeast}`;
  if (atMost !== undefined) return `${value <= atMost ? 'met' : 'MISSED'}: at most ${atMost}`;
  return '';
}

const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((suite) => !all.includes(suite));
if (unknown) {
  console.error(`There is no suite "${unknown}". There are: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const suite of asked.length > 0 ? asked : all) {
  console.log(`\n${suite}`);
  const { measure }: { measure(): Promise<Figure[]> } = await import(`./${suite}${SUFFIX}`);
  for (const figure of await measure()) {
    const value = figure.value.toLocaleString('en', { maximumSignificantDigits: 3 });
    console.log(
      `  ${figure.name.padEnd(62)}${value.padStart(10)} ${figure.unit.padEnd(9)}${verdict(figure)}`.trimEnd(),
    );
    if (verdict(figure).startsWith('MISSED')) process.exitCode = 1;
  }
}

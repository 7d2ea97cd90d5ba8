import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './huebox.ts';

const DOCS = readdirSync(join(ROOT, 'docs')).filter((file) => file.endsWith('.md'));
export const PAGES = ['README.md', ...DOCS.map((file) => `docs/${file}`)];

export function readPage(page: string) {
  return readFileSync(join(ROOT, page), 'utf8');
}

/** As the manual writes it: 12,345. */
export function formatNumber(value: number) {
  return value.toLocaleString('en-GB');
}

/** The text of each fenced block in a language. */
export function blocksIn(page: string, language: string) {
  return [...readPage(page).matchAll(/^```(\w*)\n([\s\S]*?)^```/gm)].flatMap(([, name, text]) =>
    name === language ? [text] : [],
  );
}

/** Each table as rows of cells without their backticks, the heading first. */
export function tablesIn(page: string) {
  const cellsOf = (line: string) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.replaceAll('`', '').trim());
  return readPage(page)
    .match(/(^\|.*\n)+/gm)
    .map((table) => table.trim().split('\n').toSpliced(1, 1).map(cellsOf));
}

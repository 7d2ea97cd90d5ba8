import { findProgram, PROGRAMS } from './programs.ts';

/** Says, before and after the run, which tests are skipped for lack of a program. It installs nothing. */
export default function setup() {
  const missing = Object.entries(PROGRAMS)
    .filter(([program]) => !findProgram(program as keyof typeof PROGRAMS))
    .map(([, { debian }]) => debian)
    .join(' ');
  if (missing === '') return undefined;
  const warn = () =>
    console.error(
      `\n!!! Tests that need these programs are SKIPPED: ${missing}. Get them with: sudo apt-get install ${missing} (CHROMIUM_PATH can name a Chrome).\n`,
    );
  warn();
  return warn;
}

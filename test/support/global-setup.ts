import { findProgram, PROGRAMS } from './programs.ts';

const INSTALLERS = { debian: 'sudo apt-get install', conda: 'micromamba install -c conda-forge' };

/** Says, before and after the run, which tests are skipped for lack of a program. It installs nothing. */
export default function setup() {
  const missing = Object.entries(PROGRAMS).filter(([program]) => !findProgram(program as keyof typeof PROGRAMS));
  if (missing.length === 0) return undefined;
  const packagesOf = (source: string) => missing.flatMap(([, program]) => program[source] ?? []);
  const sources = Object.keys(INSTALLERS).filter((source) => packagesOf(source).length > 0);
  const names = sources.flatMap(packagesOf).join(' ');
  const commands = sources.map((source) => [INSTALLERS[source], ...packagesOf(source)].join(' ')).join('; ');
  const warn = () =>
    console.error(
      `\n!!! Tests that need these programs are SKIPPED: ${names}. Get them with: ${commands} (CHROMIUM_PATH can name a Chrome).\n`,
    );
  warn();
  return warn;
}

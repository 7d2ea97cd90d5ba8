import { onTestFinished } from 'vitest';
import { nodeArgs, type ProgramOptions, scratchFolder } from './huebox.ts';
import { PseudoTerminal, type TerminalOptions } from './pseudo-terminal.ts';

export interface OpenOptions extends TerminalOptions, ProgramOptions {
  home?: string;
}

/** Starts any command in a pseudo-terminal, with a data folder of its own. It is killed when the test ends. */
export function openCommand(command: string, args: string[], { home = scratchFolder(), ...options }: OpenOptions = {}) {
  const terminal = new PseudoTerminal(command, args, { ...options, env: { HUEBOX_HOME: home, ...options.env } });
  onTestFinished(async () => void (await terminal.kill()));
  return terminal;
}

/** Starts the built program in a pseudo-terminal, by default of 80x24 in true colour. */
export function openTerminal(args: string[], options: OpenOptions = {}) {
  return openCommand(process.execPath, nodeArgs(args, options), options);
}

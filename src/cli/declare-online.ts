import { type Command, Option } from 'commander';
import { DEFAULT_PORT } from '../online/port.ts';
import { integerFlag } from './flags.ts';

const HIGHEST_PORT = 65_535;

export function declareOnline(program: Command): void {
  program
    .command('serve')
    .description('serve the browser app and online rooms')
    .addOption(
      new Option('--port <number>', 'the port to listen on; 0 takes any free one')
        .default(DEFAULT_PORT)
        .argParser(integerFlag('--port', 0, HIGHEST_PORT)),
    )
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1, this machine only)')
    .addOption(new Option('--lan', 'serve the home network too').conflicts('host'))
    .option('--open', 'open the app in a browser')
    .action(async (flags) => (await import('./serve.ts')).serve(flags));
}

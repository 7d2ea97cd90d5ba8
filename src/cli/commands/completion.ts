import type { Command } from 'commander';
import { commaList, msg } from '../../core/message.ts';
import { choice, parse } from '../../core/schema.ts';
import { t } from '../../messages/translator.ts';
import { asUsage } from '../flags.ts';
import { wrapHelp } from '../translated-command.ts';

const SHELLS = ['bash', 'zsh', 'fish'] as const;
const SET_UP = [
  'eval "$(huebox completion bash)"    # ~/.bashrc',
  'eval "$(huebox completion zsh)"     # ~/.zshrc',
  'huebox completion fish | source     # ~/.config/fish/config.fish',
];

export function addCompletionCommand(program: Command): void {
  program
    .command('completion')
    .description(t('cli.completion.description'))
    .argument('<shell>', t('cli.completion.argument', { shells: commaList(SHELLS) }))
    .addHelpText('after', () =>
      ['', wrapHelp(t('cli.completion.help')), ...SET_UP.map((line) => `  ${line}`)].join('\n'),
    )
    .action(async (name: string) => {
      const shell = asUsage(() => parse(choice(SHELLS), name, msg('cli.place.shell')));
      const [{ commandsOf }, { SCRIPTS }] = await Promise.all([
        import('../completion/commands.ts'),
        import('../completion/scripts.ts'),
      ]);
      process.stdout.write(SCRIPTS[shell](commandsOf(program, SHELLS)));
    });
}

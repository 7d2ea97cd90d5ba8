// The completion script of each shell. They hold every word, so a press of Tab starts no program.

import type { CommandCompletion, Values } from './commands.ts';

type Commands = readonly CommandCompletion[];

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
const namesOf = (commands: Commands): string[] => commands.flatMap(({ names }) => names);

/** The branches of a `case` on "COMMAND FLAG", where FLAG is the word before the cursor. */
function branches(
  commands: Commands,
  offer: (values: Values) => string,
  offerRest: (command: CommandCompletion) => string,
): string {
  return commands
    .flatMap((command) => {
      const names = command.names.length > 0 ? command.names : [''];
      const branch = (flag: string, code: string): string =>
        `    ${names.map((name) => `'${name} '${flag}`).join('|')}) ${code} ;;`;
      return [
        ...command.flags.flatMap(({ name, values }) => (values ? branch(name, offer(values)) : [])),
        branch('*', offerRest(command)),
      ];
    })
    .join('\n');
}

function bash(commands: Commands): string {
  const offer = ({ words }: Values): string => `words='${words.join(' ')}'`;
  const offerRest = ({ names, flags, argument }: CommandCompletion): string => {
    const words = names.length > 0 ? argument.words : namesOf(commands);
    return `words='${words.join(' ')}' flags='${flags.map(({ name }) => name).join(' ')}'`;
  };
  return `_huebox() {
  local at=$COMP_CWORD current=\${COMP_WORDS[COMP_CWORD]} command= rule= words= flags= word
  # Bash splits words at "=".
  if [[ $current == = ]]; then current= at=$((at + 1)); fi
  if [[ \${COMP_WORDS[at - 1]} == = ]]; then
    at=$((at - 1))
    if [[ \${COMP_WORDS[at - 1]} != --* ]]; then at=$((at - 1)) rule=\${COMP_WORDS[at]}=; fi
  fi
  for word in "\${COMP_WORDS[@]:1:at - 1}"; do
    case $word in ${namesOf(commands).join('|')}) command=$word; break ;; esac
  done
  case "$command \${COMP_WORDS[at - 1]}" in
${branches(commands, offer, offerRest)}
  esac
  if [[ $current == -* ]]; then words=$flags; fi
  COMPREPLY=($(compgen -W "$words" -- "$rule$current"))
  if [[ $COMPREPLY == *= ]]; then compopt -o nospace 2>/dev/null; fi
  COMPREPLY=("\${COMPREPLY[@]#"$rule"}")
}
complete -o default -F _huebox huebox
`;
}

function zsh(commands: Commands): string {
  const offer = ({ words, takesFile }: Values): string => {
    const [open, whole] = [words.filter((word) => word.endsWith('=')), words.filter((word) => !word.endsWith('='))];
    const steps = [
      whole.length > 0 && `compadd -- ${whole.map(quoted).join(' ')}`,
      open.length > 0 && `compadd -S '' -- ${open.map(quoted).join(' ')}`,
      takesFile && '_files',
    ];
    return steps.filter(Boolean).join('; ') || ':';
  };
  const describe = (items: readonly { name: string; description: string }[]): string =>
    `items=(${items.map(({ name, description }) => quoted(`${name}:${description}`)).join(' ')}); _describe huebox items`;
  const described = commands.flatMap(({ names, description }) => names.map((name) => ({ name, description })));
  const offerRest = ({ names, flags, argument }: CommandCompletion): string =>
    `if [[ $PREFIX == -* ]]; then ${describe(flags)}; else ${names.length > 0 ? offer(argument) : describe(described)}; fi`;
  return `#compdef huebox
_huebox() {
  local command word items flag=$words[CURRENT-1] matches=$compstate[nmatches]
  for word in $words[2,CURRENT-1]; do
    case $word in ${namesOf(commands).join('|')}) command=$word; break ;; esac
  done
  if [[ $PREFIX == --*=* ]]; then flag=\${PREFIX%%=*}; compset -P 1 '*='; fi
  case "$command $flag" in
${branches(commands, offer, offerRest)}
  esac
  (( compstate[nmatches] > matches ))
}
if [[ $funcstack[1] == _huebox ]]; then
  _huebox
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
  compdef _huebox huebox
fi
`;
}

function fish(commands: Commands): string {
  const offer = ({ words, takesFile }: Values): string =>
    `${takesFile ? '-F' : '-f'}${words.length > 0 ? ` -a '${words.join(' ')}'` : ''}`;
  const lines = commands.flatMap(({ names, description, flags, argument }) => {
    const within = `complete -c huebox -n '__huebox_command_is ${names.join(' ') || 'none'}'`;
    return [
      ...names.map((name) => `complete -c huebox -n '__huebox_command_is none' -a ${name} -d ${quoted(description)}`),
      `${within} ${offer(argument)}`,
      ...flags.map(
        ({ name, description, values }) =>
          `${within} -l ${name.slice(2)} -d ${quoted(description)}${values ? ` -r ${offer(values)}` : ''}`,
      ),
    ];
  });
  return `function __huebox_command_is
  for word in (commandline -opc)[2..-1]
    if contains -- $word ${namesOf(commands).join(' ')}
      contains -- $word $argv
      return
    end
  end
  test $argv[1] = none
end
${lines.join('\n')}
`;
}

export const SCRIPTS = { bash, zsh, fish };

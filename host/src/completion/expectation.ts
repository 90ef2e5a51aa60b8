import type { Argument, CommandUnknownOpts as Command, Option } from '@commander-js/extra-typings';

/** What the declared commands allow at the end of a command line. */
export interface Expectation {
  commands: Command[];
  options: Option[];
  /** The argument, or the option whose value is being typed. */
  value?: Argument | Option;
  /** What stands before the value in its word, as `--by=` does. */
  lead: string;
}

const NOTHING: Expectation = { commands: [], options: [], lead: '' };

const optionOf = (command: Command, flag: string) =>
  command.options.find(({ long, short }) => flag === long || flag === short);

const subcommandOf = (command: Command, word: string) =>
  command.commands.find((each) => each.name() === word || each.aliases().includes(word));

const takes = (option: Option | undefined, word: string) =>
  option !== undefined && (option.required || (option.optional && !word.startsWith('-')));

/** Follows `words`, which come after the program's name, as the parser would. `current` is the word being typed. */
export function expectationAfter(program: Command, words: readonly string[], current: string): Expectation {
  let command = program;
  let lastOption: Option | undefined;
  let operands = 0;
  let isHelp = false;
  for (const word of words) {
    const isValue = takes(lastOption, word);
    lastOption = undefined;
    if (isValue) continue;
    if (word === '--') return NOTHING;
    const subcommand = operands === 0 ? subcommandOf(command, word) : undefined;
    if (/^-./.test(word)) lastOption = optionOf(command, word);
    else if (subcommand) command = subcommand;
    else if (word === 'help' && operands === 0 && command.commands.length > 0) isHelp = true;
    else operands += 1;
  }

  if (takes(lastOption, current)) return { ...NOTHING, value: lastOption };
  const [lead] = /^--[^=]+=/.exec(current) ?? [];
  if (lead) return { ...NOTHING, value: optionOf(command, lead.slice(0, -1)), lead };
  const help = command.createHelp();
  if (current.startsWith('-')) return { ...NOTHING, options: help.visibleOptions(command) };
  const declared = command.registeredArguments;
  const argument = declared[operands] ?? declared.find(({ variadic }) => variadic);
  return {
    ...NOTHING,
    commands: operands === 0 ? help.visibleCommands(command) : [],
    value: isHelp ? undefined : argument,
  };
}

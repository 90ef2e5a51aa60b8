/** The user's extra arguments, read just far enough to keep them from clashing with Belay's. Flags as of 2.1.358. */

const CHOOSE_BY_VALUE = ['--resume', '-r', '--session-id', '--from-pr'];
const CHOOSE_LATEST = ['--continue', '-c'];

const nameOf = (argument: string) => argument.replace(/=.*/s, '');

export const flag = (name: string, value: string | undefined): string[] => (value === undefined ? [] : [name, value]);

export function splitAtDashes(args: readonly string[]): { options: string[]; operands: string[] } {
  const at = args.includes('--') ? args.indexOf('--') : args.length;
  return { options: args.slice(0, at), operands: args.slice(at + 1) };
}

function without(options: readonly string[], valued: readonly string[], bare: readonly string[] = []): string[] {
  return options.filter((argument, at) => {
    const isValue = valued.includes(options[at - 1] ?? '') && !argument.startsWith('-');
    return !isValue && !valued.includes(nameOf(argument)) && !bare.includes(argument);
  });
}

export const choosesConversation = (options: readonly string[]): boolean =>
  options.some((argument) => [...CHOOSE_BY_VALUE, ...CHOOSE_LATEST].includes(nameOf(argument)));

export const withoutConversation = (options: readonly string[]): string[] =>
  without(options, CHOOSE_BY_VALUE, [...CHOOSE_LATEST, '--fork-session']);

export const withoutRestored = (options: readonly string[]): string[] =>
  without(options, ['--model', '--permission-mode']);

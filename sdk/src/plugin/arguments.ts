/** For building a command line, and reading the user's extra arguments just far enough to avoid a clash. */

const nameOf = (argument: string) => argument.replace(/=.*/s, '');

/** A flag with its value, or nothing when there is no value. */
export function flag(name: string, value: string | undefined): string[] {
  return value === undefined ? [] : [name, value];
}

/** What stands before and after the first `--`. */
export function splitAtDashes(args: readonly string[]): { options: string[]; operands: string[] } {
  const at = args.includes('--') ? args.indexOf('--') : args.length;
  return { options: args.slice(0, at), operands: args.slice(at + 1) };
}

/** Whether any of the flags is there, as `--name` or `--name=value`. */
export function hasFlag(options: readonly string[], names: readonly string[]): boolean {
  return options.some((argument) => names.includes(nameOf(argument)));
}

/** The value of the last of these flags, as `--name value` or `--name=value`. */
export function flagValue(options: readonly string[], names: readonly string[]): string | undefined {
  const at = options.findLastIndex((argument) => names.includes(nameOf(argument)));
  return at < 0 ? undefined : (/=(.*)/s.exec(options[at] ?? '')?.[1] ?? options[at + 1]);
}

/** Leaves out the `valued` flags with their values, and the `bare` ones. */
export function withoutFlags(
  options: readonly string[],
  valued: readonly string[],
  bare: readonly string[] = [],
): string[] {
  return options.filter((argument, at) => {
    const isValue = valued.includes(options[at - 1] ?? '') && !argument.startsWith('-');
    return !isValue && !valued.includes(nameOf(argument)) && !bare.includes(argument);
  });
}

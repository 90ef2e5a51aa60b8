import { hasFlag, withoutFlags } from '@belay/sdk';

/** The user's own flags that bear on Belay's, as of 2.1.358. */

const CHOOSE_BY_VALUE = ['--resume', '-r', '--session-id', '--from-pr'];
const CHOOSE_LATEST = ['--continue', '-c'];

export const choosesConversation = (options: readonly string[]): boolean =>
  hasFlag(options, [...CHOOSE_BY_VALUE, ...CHOOSE_LATEST]);

export const withoutConversation = (options: readonly string[]): string[] =>
  withoutFlags(options, CHOOSE_BY_VALUE, [...CHOOSE_LATEST, '--fork-session']);

export const withoutRestored = (options: readonly string[]): string[] =>
  withoutFlags(options, ['--model', '--permission-mode']);

export const skipsPermissions = (options: readonly string[]): boolean =>
  options.some((argument) => /^--dangerously-skip-permissions$|(^|=)bypassPermissions$/.test(argument));

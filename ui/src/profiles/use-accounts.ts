import { ACCOUNTS_TOPIC, type InputOf } from '@belay/sdk';
import { call, useQuery, useRevision } from '../connection';
import { useMinute } from './use-minute';

/** What the host knows, kept current. It runs no CLI. */
export function useAccounts(provider?: string) {
  return useQuery('accounts.list', { provider }, `${useRevision(ACCOUNTS_TOPIC)} ${useMinute()}`);
}

/** Has the host ask the CLIs where its answers are old, for as long as the caller is shown. True during the first round. */
export function useChecking(input: InputOf<'accounts.check'> | undefined): boolean {
  const { data, error } = useQuery('accounts.check', input, useMinute());
  return input !== undefined && data === undefined && error === undefined;
}

export const checkNow = () => call('accounts.check', { force: true });

import { ACCOUNTS_TOPIC, type InputOf } from '@belay/sdk';
import { useEffect, useState } from 'react';
import { call, useQuery, useRevision } from '../connection';

const MINUTE_MS = 60_000;

/** The time, to the minute. It stands still while the window is hidden, so that nothing is asked for nobody. */
export function useMinute(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const advance = () => !document.hidden && setNow(Date.now());
    const timer = setInterval(advance, MINUTE_MS);
    document.addEventListener('visibilitychange', advance);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', advance);
    };
  }, []);
  return now;
}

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

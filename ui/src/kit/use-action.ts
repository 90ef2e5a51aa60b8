import { messageOf } from '@belay/sdk';
import { useState } from 'react';

/** Runs what a form or a button asks for, one at a time, and keeps the reason when it fails. */
export function useAction() {
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<string>();
  const run = (action: () => Promise<unknown>) => {
    if (pending) return;
    setPending(true);
    setError(undefined);
    void action()
      .catch((failure: unknown) => setError(messageOf(failure)))
      .finally(() => setPending(false));
  };
  return { pending, error, run, clearError: () => setError(undefined) };
}

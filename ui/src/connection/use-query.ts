import { messageOf, type InputOf, type OperationName, type OutputOf } from '@belay/sdk';
import { useEffect, useReducer, useState } from 'react';
import { call } from './call';
import { useConnected } from './socket';

export interface Answer<Output> {
  data?: Output;
  error?: string;
}

/**
 * Reads from the host, and again when the input or `revision` changes, the connection returns or `refresh` is called.
 * With no input it asks nothing. An answer is only ever given for the input that is current.
 */
export function useQuery<Name extends OperationName>(
  name: Name,
  input: InputOf<Name> | undefined,
  revision?: unknown,
): Answer<OutputOf<Name>> & { refresh: () => void } {
  const [refreshes, refresh] = useReducer((count: number) => count + 1, 0);
  const connected = useConnected();
  const question = input && JSON.stringify(input);
  const [answer, setAnswer] = useState<Answer<OutputOf<Name>> & { question: string }>();

  useEffect(() => {
    if (!question) return;
    let current = true;
    call(name, JSON.parse(question) as InputOf<Name>).then(
      (data) => current && setAnswer({ question, data }),
      (error: unknown) => current && setAnswer({ question, error: messageOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [name, question, revision, refreshes, connected]);

  return { ...(answer?.question === question && answer), refresh };
}

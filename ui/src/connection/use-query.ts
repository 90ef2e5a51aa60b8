import { messageOf, type InputOf, type OperationName, type OutputOf } from '@belay/sdk';
import { useEffect, useState } from 'react';
import { call } from './call';
import { useConnected } from './socket';

export interface Answer<Output> {
  data?: Output;
  error?: string;
}

/**
 * Reads from the host, and again when the input or `revision` changes or the connection returns. With no input it
 * asks nothing. An answer is only ever given for the input that is current.
 */
export function useQuery<Name extends OperationName>(
  name: Name,
  input: InputOf<Name> | undefined,
  revision?: unknown,
): Answer<OutputOf<Name>> {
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
  }, [name, question, revision, connected]);

  return answer && answer.question === question ? answer : {};
}

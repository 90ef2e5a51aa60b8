import { codeOf, messageOf, reviewTopic, type InputOf, type OperationName, type OutputOf } from '@belay/sdk';
import { useEffect, useState } from 'react';
import { call, onOutdated, useConnected } from '../connection';

interface Answer<Output> {
  question: string;
  data?: Output;
  error?: string;
}

/**
 * Like `useQuery`, for what is slow to read and changes often: it asks again when a checkout is out of date, but never
 * while it is waiting, so a busy agent can neither pile questions up nor keep every answer from being shown.
 */
export function useLive<Name extends OperationName>(
  name: Name,
  input: InputOf<Name> | undefined,
  checkout: string,
  revision?: unknown,
): Partial<Answer<OutputOf<Name>>> {
  const connected = useConnected();
  const question = input && JSON.stringify(input);
  const [answer, setAnswer] = useState<Answer<OutputOf<Name>>>();

  useEffect(() => {
    if (!question || !connected) return;
    let [current, asking, again] = [true, false, false];
    const fail = (error: unknown) =>
      setAnswer((last) => ({ ...(last?.question === question && last), question, error: messageOf(error) }));
    const ask = () => {
      again = asking;
      if (asking) return;
      asking = true;
      void call(name, JSON.parse(question) as InputOf<Name>)
        .then(
          (data) => current && setAnswer({ question, data }),
          (error: unknown) => current && codeOf(error) !== 'host_unavailable' && fail(error),
        )
        .finally(() => {
          asking = false;
          if (again && current) ask();
        });
    };
    const stopHearing = onOutdated(reviewTopic(checkout), ask);
    ask();
    return () => {
      current = false;
      stopHearing();
    };
  }, [name, question, checkout, revision, connected]);

  return answer && answer.question === question ? answer : {};
}

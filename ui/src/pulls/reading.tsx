import { PULLS_TOPIC, type GithubReading } from '@belay/sdk';
import { useEffect, useState, type ReactNode } from 'react';
import { Answered, useRevision } from '../connection';
import { ErrorNote, Note } from '../kit';
import { formatMoment, t } from '../strings';
import { useWorkspace } from '../workspace';

/** Grows when the host knows of a change, and at the interval while the window is in view. Pass it to `useQuery`. */
export function usePullsRevision(): number {
  const seconds = useWorkspace(({ preferences }) => preferences['pulls.refreshSeconds']);
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (seconds === 0) return;
    const timer = setInterval(() => document.hidden || setTicks((count) => count + 1), seconds * 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return useRevision(PULLS_TOPIC) + ticks;
}

interface Props<Data> {
  query: { data?: GithubReading<Data>; error?: string };
  children: (data: Data) => ReactNode;
}

/** Shows what GitHub said. With a problem, that is its last good answer, under the reason and its age. */
export function Reading<Data>({ query, children }: Props<Data>) {
  return (
    <Answered query={query}>
      {({ data, fetchedAt, problem }) => (
        <>
          {problem &&
            (fetchedAt === null ? (
              <ErrorNote text={problem.message} />
            ) : (
              <Note text={`${problem.message} ${t('pulls.age', { time: formatMoment(fetchedAt) })}`} />
            ))}
          {data !== null && children(data)}
        </>
      )}
    </Answered>
  );
}

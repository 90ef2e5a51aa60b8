import type { ReactNode } from 'react';
import { ErrorNote, Loading } from '../kit';
import type { Answer } from './use-query';

/** Shows a query's answer, or that it is on its way, or why there is none. */
export function Answered<Output>({
  query,
  children,
}: {
  query: Answer<Output>;
  children: (data: Output) => ReactNode;
}) {
  if (query.error) return <ErrorNote text={query.error} />;
  return query.data === undefined ? <Loading /> : children(query.data);
}

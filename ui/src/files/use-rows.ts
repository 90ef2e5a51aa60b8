import type { Session } from '@belay/sdk';
import fuzzysort from 'fuzzysort';
import { useMemo } from 'react';
import { useQuery } from '../connection';
import { useSettled } from '../kit';
import { useCheckout } from '../workspace';
import type { Place } from './place';
import { fileRow, treeOf, treeRows, type Row } from './rows';

const MOST_FOUND = 200;

/** Changes whenever a session's files may have. */
export function useFilesRevision({ checkout, turns, lastTouchAt }: Session): string {
  return JSON.stringify([useCheckout(checkout ?? '')?.status, turns, lastTouchAt]);
}

/** The tree, the files whose names fit the query, or the lines that hold it. */
export function useRows(
  session: Session,
  { by, query, unfolded }: Place,
): { rows?: Row[]; partial?: boolean; error?: string } {
  const revision = useFilesRevision(session);
  const text = useSettled(by === 'text' ? query : '');
  const listing = useQuery('files.list', { session: session.id }, revision);
  const search = useQuery('files.search', text ? { session: session.id, text } : undefined, revision);
  const files = listing.data?.files;
  const tree = useMemo(() => files && treeOf(files), [files]);

  const rows = useMemo(() => {
    if (!query) return tree && treeRows(tree, unfolded);
    if (by === 'name')
      return files && fuzzysort.go(query, files, { limit: MOST_FOUND }).map(({ target }) => fileRow(target));
    const matches = text === query ? search.data?.matches : undefined;
    return matches?.map(({ file, line, text: detail }) => ({
      path: file,
      label: `${file}:${line}`,
      depth: 0,
      line,
      detail,
    }));
  }, [by, query, text, files, tree, unfolded, search.data]);
  const { data, error } = query && by === 'text' ? search : listing;
  return { rows, partial: data?.partial, error };
}

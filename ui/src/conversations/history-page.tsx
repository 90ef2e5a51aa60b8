import { HISTORY_TOPIC, MAX_HISTORY_ROWS, type OutputOf } from '@belay/sdk';
import { History } from 'lucide-react';
import { useState } from 'react';
import type { Command } from '../commands';
import { useQuery, useRevision } from '../connection';
import { Button, ErrorNote, Loading, Note, Select, TextInput } from '../kit';
import { showPage } from '../navigation';
import { PageFrame } from '../slots';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import { HistoryItem } from './history-row';
import styles from './history.module.css';

const PAGE = 50;
const MAX_QUERY_LENGTH = 1000;

/** The rows of the last search stay until the next has its own, so that typing does not make the page flicker. */
function useSearch(input: { query: string; project?: string; limit: number }) {
  const cards = useWorkspace(({ sessions }) =>
    [...sessions.values()].map(({ id, parkedBy, name }) => id + name + parkedBy).join(),
  );
  const { data, error } = useQuery('history.search', input, `${useRevision(HISTORY_TOPIC)} ${cards}`);
  const [shown, setShown] = useState<OutputOf<'history.search'>>();
  if (data && data !== shown) setShown(data);
  return { found: data ?? shown, error };
}

export function HistoryPage() {
  const [query, setQuery] = useState('');
  const [project, setProject] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const projects = useWorkspace((state) => state.projects);
  const scan = useQuery('history.catchUp', {});
  const { found, error } = useSearch({ query, project: project || undefined, limit });
  const isScanning = !scan.data && !scan.error;
  const problem = error ?? scan.error;

  return (
    <PageFrame icon={History} title={t('history.title')}>
      <section aria-label={t('history.title')}>
        <div className={styles.filters} role="search">
          <TextInput
            autoFocus
            type="search"
            maxLength={MAX_QUERY_LENGTH}
            aria-label={t('history.search')}
            placeholder={t('history.searchHint')}
            value={query}
            onValue={setQuery}
          />
          <Select
            aria-label={t('history.project')}
            value={project}
            options={[
              { value: '', label: t('history.allProjects') },
              ...projects.map(({ path, name }) => ({ value: path, label: name })),
            ]}
            onValue={setProject}
          />
        </div>
        {problem && <ErrorNote text={problem} />}
        {scan.data?.notices.map((text) => (
          <Note key={text} text={text} />
        ))}
        {found?.indexing && (
          <p className={styles.progress} role="status">
            {t('history.indexing', { ...found.indexing })}
          </p>
        )}
        <ul className={styles.rows}>
          {found?.rows.map((row) => (
            <HistoryItem key={`${row.provider} ${row.conversationId ?? row.session}`} row={row} />
          ))}
        </ul>
        {!found?.rows.length &&
          !problem &&
          (isScanning || !found ? (
            <Loading />
          ) : (
            <p className={styles.nothing}>{t(query.trim() ? 'history.noMatch' : 'history.none')}</p>
          ))}
        {found?.more && limit < MAX_HISTORY_ROWS && (
          <div className={styles.more}>
            <Button onClick={() => setLimit(limit + PAGE)}>{t('history.more')}</Button>
          </div>
        )}
      </section>
    </PageFrame>
  );
}

export const showHistory: Command = {
  id: 'window.history',
  title: 'history.title',
  group: 'group.window',
  icon: History,
  shortcut: { chord: 'app', letter: 'L' },
  run: () => showPage('history'),
};

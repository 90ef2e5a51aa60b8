import { PULL_FILTER_PEOPLE, PULL_FILTER_STATES, type GithubReading } from '@belay/sdk';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandIconButton } from '../commands';
import { useQuery } from '../connection';
import { IconButton, Select, TextInput, useSettled } from '../kit';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import { refreshPulls } from './commands';
import styles from './pulls.module.css';
import { Reading, usePullsRevision } from './reading';
import { IssueRow, PullRow } from './rows';
import { showList, useView, type View } from './view-state';

const LISTINGS = [...PULL_FILTER_STATES, 'issues'] as const;

function Filters({ project }: { project: string }) {
  const { listing, people, text } = useView();
  const projects = useWorkspace((state) => state.projects.filter(({ open }) => open));
  return (
    <div className={styles.filters}>
      <TextInput
        autoFocus
        type="search"
        maxLength={200}
        aria-label={t('pulls.search')}
        placeholder={t('pulls.search')}
        value={text}
        onValue={(value) => showList({ text: value })}
      />
      <Select
        aria-label={t('pulls.project')}
        value={project}
        options={projects.map(({ path, name }) => ({ value: path, label: name }))}
        onValue={(value) => showList({ project: value })}
      />
      <Select
        aria-label={t('pulls.listing')}
        value={listing}
        options={LISTINGS.map((value) => ({ value, label: t(`pulls.listing.${value}`) }))}
        onValue={(value) => showList({ listing: value as View['listing'] })}
      />
      {listing !== 'issues' && (
        <Select
          aria-label={t('pulls.people')}
          value={people}
          options={PULL_FILTER_PEOPLE.map((value) => ({ value, label: t(`pulls.people.${value}`) }))}
          onValue={(value) => showList({ people: value as View['people'] })}
        />
      )}
      <CommandIconButton command={refreshPulls} />
    </div>
  );
}

interface PagesProps<Item> {
  query: { data?: GithubReading<{ items: Item[]; total: number; next: string | null }>; error?: string };
  row: (item: Item) => ReactNode;
}

/** The way back stays while a page loads or fails. */
function Pages<Item>({ query, row }: PagesProps<Item>) {
  const { cursors } = useView();
  const { next, total } = query.data?.data ?? {};
  return (
    <>
      <Reading query={query}>
        {({ items }) =>
          items.length > 0 ? (
            <ul className={styles.rows}>{items.map(row)}</ul>
          ) : (
            <p className={styles.empty}>{t('pulls.nothing')}</p>
          )
        }
      </Reading>
      {(cursors.length > 0 || next) && (
        <div className={styles.pager}>
          {total !== undefined && t('pulls.page', { page: cursors.length + 1, total })}
          <IconButton
            icon={ChevronLeft}
            label={t('pulls.previous')}
            disabled={cursors.length === 0}
            onClick={() => useView.setState({ cursors: cursors.slice(0, -1) })}
          />
          <IconButton
            icon={ChevronRight}
            label={t('pulls.next')}
            disabled={!next}
            onClick={() => next && useView.setState({ cursors: [...cursors, next] })}
          />
        </div>
      )}
    </>
  );
}

export function Listing({ project }: { project: string }) {
  const { listing, people, text, cursors } = useView();
  const asked = { project, text: useSettled(text), after: cursors.at(-1) };
  const revision = usePullsRevision();
  const pulls = useQuery(
    'pulls.list',
    listing === 'issues' ? undefined : { ...asked, state: listing, people },
    revision,
  );
  const issues = useQuery('pulls.issues', listing === 'issues' ? asked : undefined, revision);
  return (
    <section>
      <Filters project={project} />
      {listing === 'issues' ? (
        <Pages query={issues} row={(issue) => <IssueRow key={issue.number} project={project} issue={issue} />} />
      ) : (
        <Pages query={pulls} row={(pull) => <PullRow key={pull.number} project={project} pull={pull} />} />
      )}
    </section>
  );
}

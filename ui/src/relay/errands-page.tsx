import { ERRANDS_TOPIC, type Errand } from '@belay/sdk';
import { ArrowLeftRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Answered, useQuery, useRevision } from '../connection';
import { Button, CommandLine, EmptyState } from '../kit';
import { PageFrame } from '../slots';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import { ErrandItem, PREVIEW_LENGTH } from './errand-item';
import styles from './relay.module.css';

const PAGE_SIZE = 50;

function ErrandSection({ title, errands, children }: { title: string; errands: Errand[]; children?: ReactNode }) {
  return (
    <section aria-label={title}>
      <header>
        <h2>{title}</h2>
      </header>
      {errands.length > 0 && (
        <ul className={styles.errands}>
          {errands.toReversed().map((errand) => (
            <ErrandItem key={errand.ticket} errand={errand} />
          ))}
        </ul>
      )}
      {children}
    </section>
  );
}

function ErrandLists({ errands, limit, showMore }: { errands: Errand[]; limit: number; showMore: () => void }) {
  if (errands.length === 0) {
    return (
      <EmptyState title={t('errands.empty')} help={t('errands.emptyHelp')}>
        <CommandLine command='belay send SESSION "Run the tests"' />
      </EmptyState>
    );
  }
  const open = errands.filter(({ endedAt }) => endedAt === null);
  const ended = errands.filter(({ endedAt }) => endedAt !== null);
  return (
    <>
      <ErrandSection title={t('errands.open')} errands={open}>
        {open.length === 0 && <p className={styles.reason}>{t('errands.noneOpen')}</p>}
      </ErrandSection>
      {ended.length > 0 && (
        <ErrandSection title={t('errands.ended')} errands={ended.slice(-limit)}>
          {ended.length > limit && <Button onClick={showMore}>{t('errands.more')}</Button>}
        </ErrandSection>
      )}
    </>
  );
}

/** Who asked whom for what, and what came back. The newest come first. */
export function ErrandsPage() {
  const [limit, setLimit] = useState(PAGE_SIZE);
  // What holds an errand up, and the names in it, follow the sessions.
  const standing = useWorkspace(({ sessions }) =>
    [...sessions.values()].map(({ name, turns, waiting }) => [name, turns, waiting?.id]).join(),
  );
  const revision = `${useRevision(ERRANDS_TOPIC)} ${standing}`;
  // One more than is shown of each tells that there is more.
  const query = useQuery('errands.list', { limit: limit + 1, maxLength: PREVIEW_LENGTH + 1 }, revision);
  // The shorter list stays in place while the longer one is on its way.
  const [earlier, setEarlier] = useState<Errand[]>();
  const showMore = () => {
    setEarlier(query.data);
    setLimit(limit + PAGE_SIZE);
  };
  return (
    <PageFrame icon={ArrowLeftRight} title={t('errands.title')}>
      <Answered query={{ ...query, data: query.data ?? earlier }}>
        {(errands) => <ErrandLists errands={errands} limit={limit} showMore={showMore} />}
      </Answered>
    </PageFrame>
  );
}

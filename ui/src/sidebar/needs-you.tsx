import { memo } from 'react';
import { select, useIsSelected } from '../navigation';
import { StateIcon, statusOf } from '../sessions';
import { Slot } from '../slots';
import { t } from '../strings';
import { projectAt, sessionsNeedingYou, useSession, useWorkspace } from '../workspace';
import cardStyles from './card.module.css';
import styles from './sidebar.module.css';

const Entry = memo(function Entry({ id }: { id: string }) {
  const session = useSession(id);
  const project = useWorkspace((state) => projectAt(state, session?.project)?.name);
  const selected = useIsSelected(id);
  if (!session) return null;
  const why = session.waiting?.message ?? session.lastTurn?.reason ?? statusOf(session).word;
  return (
    <li className={cardStyles.card} data-selected={selected}>
      <button className={cardStyles.face} onClick={() => select(session)}>
        <StateIcon session={session} />
        <span className={cardStyles.title}>
          <span className="truncate">{session.name}</span>
          <span className={`truncate ${styles.origin}`}>{project}</span>
        </span>
        <span className={styles.why} title={why}>
          {why}
        </span>
      </button>
      <Slot name="needsYou" about={{ session }} />
    </li>
  );
});

/** The sessions of every project that cannot go on without a person. */
export function NeedsYou() {
  const ids = useWorkspace((state) => sessionsNeedingYou(state).map(({ id }) => id));
  if (ids.length === 0) return null;
  return (
    <section className={styles.needsYou} aria-label={t('sidebar.needsYou')}>
      <h2 className={styles.heading}>
        {t('sidebar.needsYou')}
        <span>{ids.length}</span>
      </h2>
      <ul>
        {ids.map((id) => (
          <Entry key={id} id={id} />
        ))}
      </ul>
    </section>
  );
}

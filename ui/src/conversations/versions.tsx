import type { Session } from '@belay/sdk';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton } from '../kit';
import { select } from '../navigation';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import { relativesOf, versionsOf } from './families';
import styles from './turns.module.css';

/** Steps through the sessions that hold other versions of one prompt. */
export function Versions({ session, turn }: { session: Session; turn: number }) {
  const versions = useWorkspace(({ sessions }) => versionsOf(session, turn, relativesOf(session, sessions.values())));
  const at = versions.indexOf(session);
  if (versions.length < 2) return null;
  const step = (to: Session | undefined) => ({ disabled: !to, onClick: () => to && select(to) });
  return (
    <span className={styles.versions} role="group" aria-label={t('family.ofPrompt')}>
      <IconButton icon={ChevronLeft} label={t('family.previous')} {...step(versions[at - 1])} />
      {at + 1}/{versions.length}
      <IconButton icon={ChevronRight} label={t('family.next')} {...step(versions[at + 1])} />
    </span>
  );
}

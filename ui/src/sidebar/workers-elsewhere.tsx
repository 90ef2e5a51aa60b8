import type { Session } from '@belay/sdk';
import { GitBranch } from 'lucide-react';
import { select } from '../navigation';
import { StateIcon } from '../sessions';
import { t } from '../strings';
import { blockOf, isClosed, useWorkspace } from '../workspace';
import styles from './card.module.css';

/** A worker's card stands with its own checkout or folder, so under its opener it has a row that leads there. */
export function WorkersElsewhere({ opener, depth }: { opener: Session; depth: number }) {
  const workers = useWorkspace(({ sessions }) =>
    [...sessions.values()].filter(
      (each) => each.openedBy === opener.id && !isClosed(each) && blockOf(each) !== blockOf(opener),
    ),
  );
  return workers.map((worker) => (
    <li key={worker.id} aria-label={t('errands.worker', { name: worker.name })} style={indented(depth + 1)}>
      <button className={styles.worker} onClick={() => select(worker)}>
        <StateIcon session={worker} />
        <span className="truncate">{worker.name}</span>
        {worker.branch && <GitBranch />}
        <code className="truncate">{worker.branch}</code>
      </button>
    </li>
  ));
}

export const indented = (depth: number) => ({ marginInlineStart: 16 * depth });

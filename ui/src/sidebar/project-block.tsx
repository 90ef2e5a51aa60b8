import type { Project } from '@belay/sdk';
import { ChevronRight, Ellipsis, TriangleAlert } from 'lucide-react';
import { CommandIconButton, menuItems } from '../commands';
import { ContextMenu, IconButton, Menu } from '../kit';
import { closedListOf, projectFold, toggleFold, useFolded } from '../navigation';
import { newSession, newShell } from '../new-session';
import { closeProject } from '../projects';
import { t } from '../strings';
import { isClosed, needsYou, sessionsOf, useWorkspace } from '../workspace';
import { Card } from './card';
import cardStyles from './card.module.css';
import { FoldedList } from './folded-list';
import styles from './sidebar.module.css';

/** Folding must not hide that something inside wants a look. */
function FoldedNews({ path }: { path: string }) {
  const news = useWorkspace((state) => {
    const sessions = sessionsOf(state, path).filter((session) => !isClosed(session));
    return sessions.some(needsYou) ? 'waiting' : sessions.some(({ unread }) => unread) && 'unread';
  });
  if (news === 'waiting')
    return <TriangleAlert className={styles.waiting} role="img" aria-label={t('sidebar.holdsWaiting')} />;
  return news && <span className={cardStyles.unread} role="img" aria-label={t('sidebar.holdsUnread')} />;
}

const toCard = (id: string) => <Card key={id} id={id} />;

export function ProjectBlock({ project }: { project: Project }) {
  const { path, name } = project;
  const folded = useFolded(projectFold(path));
  const shown = useWorkspace((state) => sessionsOf(state, path).flatMap((each) => (isClosed(each) ? [] : each.id)));
  const closed = useWorkspace((state) => sessionsOf(state, path).flatMap((each) => (isClosed(each) ? each.id : [])));
  const items = () => menuItems([[newSession, newShell], [closeProject]], { project });

  return (
    <section className={styles.project} aria-label={name}>
      <ContextMenu items={items}>
        <header className={styles.projectRow}>
          <button
            className={styles.projectName}
            title={path}
            aria-expanded={!folded}
            onClick={() => toggleFold(projectFold(path))}
          >
            <ChevronRight className={styles.chevron} />
            <span className="truncate">{name}</span>
            {folded && shown.length > 0 && <small>{shown.length}</small>}
            {folded && <FoldedNews path={path} />}
          </button>
          <Menu items={items}>
            <IconButton icon={Ellipsis} label={t('project.actions')} />
          </Menu>
          <CommandIconButton command={newSession} target={{ project }} />
        </header>
      </ContextMenu>
      {!folded && (
        <div className={styles.cards}>
          {shown.length > 0 ? (
            <ul>{shown.map(toCard)}</ul>
          ) : (
            <p className={styles.nothing}>{t('sidebar.noSessions')}</p>
          )}
          <FoldedList fold={closedListOf(path)} label={t('sidebar.closedSessions')}>
            {closed.map(toCard)}
          </FoldedList>
        </div>
      )}
    </section>
  );
}

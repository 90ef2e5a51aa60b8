import type { Project } from '@belay/sdk';
import { ChevronRight, Ellipsis } from 'lucide-react';
import { Progress } from '../checkouts';
import { CommandIconButton, menuItems, runCommand } from '../commands';
import { ContextMenu, IconButton, Menu, useAction } from '../kit';
import { closedListOf, projectFold, toggleFold, useFolded } from '../navigation';
import { newSession, newShell, newWorktreeSession } from '../new-session';
import { closeProject } from '../projects';
import { t } from '../strings';
import {
  checkoutsOf,
  isClosed,
  placesOf,
  sessionsOf,
  unfiledSessionsOf,
  useIsFiltering,
  usePassingIds,
  useWorkspace,
} from '../workspace';
import { cleanUpMerged, showRemoved } from '../worktrees';
import { Card } from './card';
import { CheckoutBlock } from './checkout-block';
import { DropSpot } from './dragging';
import { FoldedList } from './folded-list';
import { FoldedNews } from './folded-news';
import styles from './sidebar.module.css';

const MENU = [[newSession, newWorktreeSession, newShell], [cleanUpMerged, showRemoved], [closeProject]];

function CleanUpOffer({ project }: { project: Project }) {
  const count = useWorkspace((state) => checkoutsOf(state, project.path).filter(({ status }) => status?.merged).length);
  const { pending, run } = useAction();
  if (count === 0) return null;
  return (
    <button
      className={styles.minorRow}
      aria-busy={pending}
      onClick={() => run(() => runCommand(cleanUpMerged, { project }))}
    >
      <span className="truncate">{t('cleanUp.offer', { count })}</span> <em>{t('cleanUp.action')}</em>
    </button>
  );
}

export function ProjectBlock({ project }: { project: Project }) {
  const { path, name } = project;
  const folded = useFolded(projectFold(path));
  const isFiltering = useIsFiltering();
  const places = useWorkspace((state) => placesOf(state, path, unfiledSessionsOf(state, path)));
  const shown = usePassingIds((state) => unfiledSessionsOf(state, path));
  const closed = usePassingIds((state) => sessionsOf(state, path).filter(isClosed));
  const items = () => menuItems(MENU, { project });
  if (isFiltering && shown.length + closed.length === 0) return null;

  return (
    <section className={styles.project} aria-label={name}>
      <DropSpot kind="project" id={path}>
        <ContextMenu items={items}>
          <header className={styles.row}>
            <button
              className={styles.projectName}
              title={path}
              aria-expanded={!folded}
              onClick={() => toggleFold(projectFold(path))}
            >
              <ChevronRight className={styles.chevron} />
              <span className="truncate">{name}</span>
              {folded && <FoldedNews ids={shown} />}
            </button>
            <Menu items={items}>
              <IconButton icon={Ellipsis} label={t('project.actions')} />
            </Menu>
            <CommandIconButton command={newSession} target={{ project }} />
          </header>
        </ContextMenu>
        {!folded && (
          <div className={styles.cards}>
            {places.map((place) => (
              <CheckoutBlock key={place} project={path} place={place} />
            ))}
            {places.length === 0 && <p className={styles.nothing}>{t('sidebar.noSessions')}</p>}
            {!isFiltering && <CleanUpOffer project={project} />}
            <FoldedList fold={closedListOf(path)} label={t('sidebar.closedSessions')}>
              {closed.map((id) => (
                <Card key={id} id={id} />
              ))}
            </FoldedList>
          </div>
        )}
      </DropSpot>
      <Progress folder={path} />
    </section>
  );
}

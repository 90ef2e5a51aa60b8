import type { Project } from '@belay/sdk';
import { Folder } from 'lucide-react';
import { CommandButton, CommandIconButton, runCommand } from '../commands';
import { newFolder, PickedBar } from '../filing';
import { useRootMark } from '../kit';
import { CLOSED_PROJECTS } from '../navigation';
import { addProject, reopenProject } from '../projects';
import { resumeAll } from '../sessions';
import { Slot } from '../slots';
import { t } from '../strings';
import { sessionsOnShow, useIsFiltering, useWorkspace } from '../workspace';
import { DragArea } from './dragging';
import { FilterBar, NoMatch } from './filter-bar';
import { FoldedList } from './folded-list';
import { FolderBlock } from './folder-block';
import { Foot } from './foot';
import { NeedsYou } from './needs-you';
import { ProjectBlock } from './project-block';
import { Rail } from './rail';
import { useIsRail } from './rail-state';
import { SIDEBAR_ID, toggleRail } from './sidebar-commands';
import styles from './sidebar.module.css';

function ParkedNote() {
  const count = useWorkspace((state) => sessionsOnShow(state).filter(({ parkedBy }) => parkedBy === 'shutdown').length);
  if (count === 0) return null;
  return (
    <div className={styles.parked}>
      <span className="truncate">{t('sidebar.parked', { count })}</span>
      <CommandButton variant="quiet" command={resumeAll} />
    </div>
  );
}

function ClosedProject({ project }: { project: Project }) {
  return (
    <li>
      <button
        className={styles.minorRow}
        title={project.path}
        onClick={() => void runCommand(reopenProject, { project })}
      >
        <Folder />
        <span className="truncate">{project.name}</span> <em>{t(reopenProject.title)}</em>
      </button>
    </li>
  );
}

/** Folders first, then projects. */
function Blocks() {
  const projects = useWorkspace((state) => state.projects);
  const folders = useWorkspace((state) => state.folders);
  const isFiltering = useIsFiltering();
  const open = projects.filter((project) => project.open);
  const closed = projects.filter((project) => !project.open);
  return (
    <div className={styles.projects}>
      {folders.map((folder) => (
        <FolderBlock key={folder.id} folder={folder} />
      ))}
      {open.length === 0 && <p className={styles.noProjects}>{t('sidebar.noProjects')}</p>}
      {open.map((project) => (
        <ProjectBlock key={project.path} project={project} />
      ))}
      {isFiltering ? (
        <NoMatch />
      ) : (
        <FoldedList fold={CLOSED_PROJECTS} label={t('sidebar.closedProjects')}>
          {closed.map((project) => (
            <ClosedProject key={project.path} project={project} />
          ))}
        </FoldedList>
      )}
    </div>
  );
}

function Lists() {
  const hasCards = useWorkspace(({ sessions }) => sessions.size > 0);
  return (
    <>
      {hasCards && <FilterBar />}
      <NeedsYou />
      <ParkedNote />
      <Blocks />
    </>
  );
}

export function Sidebar() {
  const isRail = useIsRail();
  useRootMark('sidebar', isRail ? 'rail' : 'full');
  return (
    <nav id={SIDEBAR_ID} className={styles.sidebar} aria-label={t('sidebar.label')}>
      <header className={styles.top}>
        {!isRail && (
          <>
            <img src="/favicon.svg" alt="" width={18} height={18} />
            <strong>{t('app.name')}</strong>
            <Slot name="sidebarTitle" about={{}} />
            <CommandIconButton command={addProject} />
            <CommandIconButton command={newFolder} />
          </>
        )}
        <CommandIconButton command={toggleRail} />
      </header>
      <DragArea>{isRail ? <Rail /> : <Lists />}</DragArea>
      <PickedBar />
      <Foot />
    </nav>
  );
}

import type { Project } from '@belay/sdk';
import { Folder } from 'lucide-react';
import { CommandButton, CommandIconButton, runCommand, showShortcuts } from '../commands';
import { CLOSED_PROJECTS } from '../navigation';
import { addProject, reopenProject } from '../projects';
import { showProviders } from '../providers';
import { resumeAll } from '../sessions';
import { Slot } from '../slots';
import { t } from '../strings';
import { ThemeMenu } from '../theme';
import { sessionsOnShow, useWorkspace } from '../workspace';
import { FoldedList } from './folded-list';
import { NeedsYou } from './needs-you';
import { ProjectBlock } from './project-block';
import { SIDEBAR_ID } from './sidebar-commands';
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

export function Sidebar() {
  const projects = useWorkspace((state) => state.projects);
  const open = projects.filter((project) => project.open);
  const closed = projects.filter((project) => !project.open);
  return (
    <nav id={SIDEBAR_ID} className={styles.sidebar} aria-label={t('sidebar.label')}>
      <header className={styles.top}>
        <img src="/favicon.svg" alt="" width={18} height={18} />
        <strong>{t('app.name')}</strong>
        <Slot name="sidebarTitle" about={{}} />
        <CommandIconButton command={addProject} />
      </header>
      <NeedsYou />
      <ParkedNote />
      <div className={styles.projects}>
        {open.length === 0 && <p className={styles.noProjects}>{t('sidebar.noProjects')}</p>}
        {open.map((project) => (
          <ProjectBlock key={project.path} project={project} />
        ))}
        <FoldedList fold={CLOSED_PROJECTS} label={t('sidebar.closedProjects')}>
          {closed.map((project) => (
            <ClosedProject key={project.path} project={project} />
          ))}
        </FoldedList>
      </div>
      <footer className={styles.bottom}>
        <Slot name="sidebarButton" about={{}} />
        <CommandIconButton command={showProviders} />
        <ThemeMenu />
        <CommandIconButton command={showShortcuts} />
      </footer>
    </nav>
  );
}

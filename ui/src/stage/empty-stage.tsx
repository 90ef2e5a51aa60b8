import { CommandButton } from '../commands';
import { EmptyState } from '../kit';
import { currentProject } from '../navigation';
import { newSession, newShell } from '../new-session';
import { addProject } from '../projects';
import { AgentList } from '../providers';
import { t } from '../strings';
import { useWorkspace } from '../workspace';

/** The first run, and any later moment with no session to show. */
export function EmptyStage() {
  const project = useWorkspace(currentProject);
  const words = project
    ? { title: t('stage.noSessions'), help: t('stage.noSessionsHelp', { project: project.name }) }
    : { title: t('stage.welcome'), help: t('stage.welcomeHelp') };
  const actions = (
    <>
      <CommandButton variant="primary" command={project ? newSession : addProject} />
      <CommandButton command={newShell} />
    </>
  );
  return (
    <EmptyState {...words} actions={actions}>
      <AgentList />
    </EmptyState>
  );
}

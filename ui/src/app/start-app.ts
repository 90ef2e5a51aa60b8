import { registerCommands, showShortcuts } from '../commands';
import { startConnection } from '../connection';
import { followSelection } from '../navigation';
import { newSession, newShell } from '../new-session';
import { addProject, closeProject, reopenProject } from '../projects';
import { showProviders } from '../providers';
import { sessionCommands } from '../sessions';
import { sidebarCommands } from '../sidebar';
import { terminalCommands } from '../terminal';
import { followTheme, themeCommands } from '../theme';
import { followWorkspace } from '../workspace';

/** Wires the features together, and connects. */
export function startApp(): void {
  registerCommands([
    newSession,
    newShell,
    ...sessionCommands,
    addProject,
    closeProject,
    reopenProject,
    ...sidebarCommands,
    ...terminalCommands,
    ...themeCommands,
    showProviders,
    showShortcuts,
  ]);
  // First, since the others read the workspace when they hear from the host.
  followWorkspace();
  followSelection();
  followTheme();
  startConnection();
}

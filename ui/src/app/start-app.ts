import { refreshOnFocus } from '../checkouts';
import { registerCommands, showShortcuts } from '../commands';
import { startConnection } from '../connection';
import { followSelection } from '../navigation';
import { newSession, newShell, newWorktreeSession } from '../new-session';
import { addProject, closeProject, reopenProject } from '../projects';
import { showProviders } from '../providers';
import { sessionCommands } from '../sessions';
import { sidebarCommands } from '../sidebar';
import { terminalCommands } from '../terminal';
import { followTheme, themeCommands } from '../theme';
import { followWorkspace } from '../workspace';
import { worktreeCommands } from '../worktrees';

/** Wires the features together, and connects. */
export function startApp(): void {
  registerCommands([
    newSession,
    newShell,
    ...sessionCommands,
    ...worktreeCommands,
    addProject,
    newWorktreeSession,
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
  refreshOnFocus();
  startConnection();
}

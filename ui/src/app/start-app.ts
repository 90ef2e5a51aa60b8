import { installAttachments } from '../attachments';
import { refreshOnFocus } from '../checkouts';
import { registerCommands, showShortcuts } from '../commands';
import { startConnection } from '../connection';
import { installControl } from '../control';
import { installConversations } from '../conversations';
import { installFiles } from '../files';
import { installForecast } from '../forecast';
import { installGuard } from '../guard';
import { installMeter } from '../meter';
import { followSelection } from '../navigation';
import { newSession, newShell, newWorktreeSession } from '../new-session';
import { installNotifications } from '../notifications';
import { installPalette } from '../palette';
import { installPreferences } from '../preferences';
import { installProfiles } from '../profiles';
import { addProject, closeProject, reopenProject } from '../projects';
import { ProvidersPage, showProviders } from '../providers';
import { installRelay } from '../relay';
import { installResources } from '../resources';
import { installReview } from '../review';
import { installSandbox } from '../sandbox';
import { installSchedule } from '../schedule';
import { sessionCommands } from '../sessions';
import { sidebarCommands } from '../sidebar';
import { addPage } from '../slots';
import { terminalCommands } from '../terminal';
import { followTheme, themeCommands } from '../theme';
import { installUsage } from '../usage';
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
  addPage('providers', ProvidersPage);
  // In the order in which what they add is shown.
  installMeter();
  installUsage();
  installProfiles();
  installSchedule();
  installControl();
  installRelay();
  installReview();
  installForecast();
  installFiles();
  installConversations();
  installSandbox();
  installNotifications();
  installAttachments();
  installResources();
  installGuard();
  installPreferences();
  installPalette();
  // First, since the others read the workspace when they hear from the host.
  followWorkspace();
  followSelection();
  followTheme();
  refreshOnFocus();
  startConnection();
}

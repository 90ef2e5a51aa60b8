import { installAttachments } from '../attachments';
import { refreshOnFocus } from '../checkouts';
import { registerCommands, showShortcuts } from '../commands';
import { startConnection } from '../connection';
import { installControl } from '../control';
import { installConversations } from '../conversations';
import { installDesktop } from '../desktop';
import { installDevices } from '../devices';
import { installDock } from '../dock';
import { installFiles } from '../files';
import { installFiling } from '../filing';
import { installForecast } from '../forecast';
import { installGuard } from '../guard';
import { installLayouts } from '../layouts';
import { installMeter } from '../meter';
import { followSelection } from '../navigation';
import { newSession, newShell, newWorktreeSession } from '../new-session';
import { installNotifications } from '../notifications';
import { installPalette } from '../palette';
import { installPhone } from '../phone';
import { installPreferences } from '../preferences';
import { installProfiles } from '../profiles';
import { addProject, closeProject, reopenProject } from '../projects';
import { installProviders } from '../providers';
import { installPulls } from '../pulls';
import { installRaces } from '../races';
import { installRelay } from '../relay';
import { installRemote } from '../remote';
import { installResources } from '../resources';
import { installReview } from '../review';
import { installSandbox } from '../sandbox';
import { installSchedule } from '../schedule';
import { sessionCommands } from '../sessions';
import { sidebarCommands } from '../sidebar';
import { stageCommands } from '../stage';
import { terminalCommands } from '../terminal';
import { followTheme, themeCommands } from '../theme';
import { installTour } from '../tour';
import { installUpkeep } from '../upkeep';
import { installUsage } from '../usage';
import { followWorkspace } from '../workspace';
import { worktreeCommands } from '../worktrees';
import { windowCommands } from './window-commands';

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
    ...stageCommands,
    ...terminalCommands,
    ...themeCommands,
    showShortcuts,
    ...windowCommands,
  ]);
  // In the order in which what they add is shown.
  installMeter();
  installUsage();
  installProfiles();
  installSchedule();
  installControl();
  installRelay();
  installDock();
  installReview();
  installForecast();
  installFiles();
  installConversations();
  installSandbox();
  installNotifications();
  installAttachments();
  installResources();
  installGuard();
  installLayouts();
  installFiling();
  installRaces();
  installTour();
  installPulls();
  installDevices();
  installPhone();
  installDesktop();
  installRemote();
  installUpkeep();
  installPreferences();
  installProviders();
  installPalette();
  // First, since the others read the workspace when they hear from the host.
  followWorkspace();
  followSelection();
  followTheme();
  refreshOnFocus();
  startConnection();
}

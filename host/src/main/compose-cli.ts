import type { Cli } from '../cli';
import { addCompletionCommands } from '../completion/commands';
import { addControlCommands } from '../control/commands';
import { addConversationCommands } from '../conversations/commands';
import { addDeliveryCommands } from '../delivery/commands';
import { addDesktopCommands } from '../desktop/commands';
import { addDeviceCommands } from '../devices/commands';
import { addDoctorCommands } from '../doctor/commands';
import { addFilingCommands } from '../filing/commands';
import { addForecastCommands } from '../forecast/commands';
import { addGuardCommands } from '../guard/commands';
import { addIntegrationCommands } from '../integrations/commands';
import { addPluginCommands } from '../kit/commands';
import { addLandingCommands } from '../landing/commands';
import { addLayoutCommands } from '../layouts/commands';
import { addLifecycleCommands } from '../lifecycle/commands';
import { addMcpCommand } from '../mcp/commands';
import { addNotificationCommands } from '../notifications/commands';
import { addProfileCommands } from '../profiles/commands';
import { addProjectCommands } from '../projects/commands';
import { addProviderCommands } from '../providers/commands';
import { addPullCommands } from '../pulls/commands';
import { addRaceCommands } from '../races/commands';
import { addRelayCommands } from '../relay/commands';
import { addRemoteCommands } from '../remote/commands';
import { addResourceCommands } from '../resources/commands';
import { addReviewCommands } from '../review/commands';
import { addSandboxCommands } from '../sandbox/commands';
import { addScheduleCommands } from '../schedule/commands';
import { addScriptCommands } from '../scripts/commands';
import { addSessionCommands } from '../sessions/commands';
import { addSettingCommands } from '../settings/commands';
import { addSnapshotCommands } from '../snapshots/commands';
import { addTerminalCommands } from '../terminals/commands';
import { addUpkeepCommands } from '../upkeep/commands';
import { addUsageCommands } from '../usage/commands';
import { addWorktreeCommands } from '../worktrees/commands';

async function loadKernel(cli: Cli) {
  // By itself and first, since the bundler may put tsyringe in a chunk that runs ahead of it.
  await import('reflect-metadata');
  const { loadKernelAlone } = await import('./compose-kernel');
  return loadKernelAlone(cli.home, cli.installation);
}

/** Every feature's commands, in the order in which the help lists them. */
export function addCommands(cli: Cli): void {
  addLifecycleCommands(cli);
  addSessionCommands(cli);
  addTerminalCommands(cli);
  addDeliveryCommands(cli);
  addScheduleCommands(cli);
  addControlCommands(cli);
  addRelayCommands(cli);
  addMcpCommand(cli);
  addConversationCommands(cli);
  addReviewCommands(cli);
  addForecastCommands(cli);
  addUsageCommands(cli);
  addProfileCommands(cli);
  addSandboxCommands(cli);
  const worktree = addWorktreeCommands(cli);
  addLandingCommands(cli, worktree);
  addScriptCommands(cli, worktree);
  addSnapshotCommands(cli);
  addNotificationCommands(cli);
  addResourceCommands(cli);
  addGuardCommands(cli);
  addLayoutCommands(cli);
  addFilingCommands(cli);
  addRaceCommands(cli);
  addPullCommands(cli);
  addProjectCommands(cli);
  addProviderCommands(cli);
  addIntegrationCommands(cli);
  addPluginCommands(cli, () => loadKernel(cli));
  addSettingCommands(cli);
  addDeviceCommands(cli);
  addDesktopCommands(cli);
  addRemoteCommands(cli);
  addUpkeepCommands(cli);
  addDoctorCommands(cli);
  addCompletionCommands(cli);
}

import type { DependencyContainer } from 'tsyringe';
import { AccessOperations, tokensMigration } from '../access';
import { AttachmentFeature } from '../attachments';
import { LiveCheckouts, ShellFollower, worktreesMigration } from '../checkouts';
import { ControlFeature } from '../control';
import { ConversationFeature, conversationsMigration } from '../conversations';
import { Courier, DeliveryOperations } from '../delivery';
import { DesktopFeature } from '../desktop';
import { DeviceFeature, devicesMigration } from '../devices';
import { FileOperations } from '../files';
import { FilingOperations, filingMigration } from '../filing';
import { ForecastFeature } from '../forecast';
import { GuardFeature } from '../guard';
import { Home } from '../home';
import { Kernel, PluginWatcher } from '../kernel';
import { LandingOperations } from '../landing';
import { LayoutFeature, layoutsMigration } from '../layouts';
import { HostLifecycle } from '../lifecycle';
import { CostFollower } from '../meter';
import { NotificationFeature, notificationsMigration } from '../notifications';
import { HANDLERS, type AllHandlers } from '../operations';
import { ProfileFeature, profilesMigration } from '../profiles';
import { ProjectOperations, projectsMigration } from '../projects';
import { IntegrationOperations, ProviderOperations, Providers } from '../providers';
import { PullFeature, pullsMigration } from '../pulls';
import { RaceFeature } from '../races';
import { RelayFeature, relayMigration } from '../relay';
import { RemoteOperations } from '../remote';
import { installHookScript } from '../reports';
import { ResourceFeature } from '../resources';
import { ReviewFeature, reviewMigration } from '../review';
import { SandboxFeature, sandboxMigration, SessionConfiner } from '../sandbox';
import { ScheduleFeature, scheduleMigration } from '../schedule';
import { ScriptLaunches, ScriptOperations, scriptsMigration } from '../scripts';
import { WebServer } from '../server';
import {
  CHECKOUT_PREPARER,
  CONFINER,
  SessionOperations,
  sessionsMigration,
  Supervisor,
  TwinWatcher,
} from '../sessions';
import { SettingOperations, settingsMigration } from '../settings';
import { snapshotsMigration, Snapshotter } from '../snapshots';
import { DATABASE, openDatabase } from '../store';
import { TerminalOperations } from '../terminals';
import { UpkeepFeature } from '../upkeep';
import { UsageFeature, usageMigration } from '../usage';
import { WorkspaceFeed } from '../workspace';
import { atticMigration, WorktreeOperations } from '../worktrees';

/**
 * The composition root: every feature's tables and operations, and the order in which the host comes up. A class
 * named `…Operations` only answers calls, and a `…Feature` is also started.
 */

export const MIGRATIONS = [
  tokensMigration,
  projectsMigration,
  settingsMigration,
  sessionsMigration,
  worktreesMigration,
  scriptsMigration,
  atticMigration,
  snapshotsMigration,
  usageMigration,
  profilesMigration,
  relayMigration,
  reviewMigration,
  conversationsMigration,
  scheduleMigration,
  sandboxMigration,
  notificationsMigration,
  layoutsMigration,
  filingMigration,
  pullsMigration,
  devicesMigration,
];

function handlersOf(container: DependencyContainer): AllHandlers {
  return {
    ...container.resolve(AccessOperations).handlers,
    ...container.resolve(AttachmentFeature).handlers,
    ...container.resolve(ControlFeature).handlers,
    ...container.resolve(ConversationFeature).handlers,
    ...container.resolve(DeliveryOperations).handlers,
    ...container.resolve(DesktopFeature).handlers,
    ...container.resolve(DeviceFeature).handlers,
    ...container.resolve(FileOperations).handlers,
    ...container.resolve(FilingOperations).handlers,
    ...container.resolve(ForecastFeature).handlers,
    ...container.resolve(GuardFeature).handlers,
    ...container.resolve(HostLifecycle).handlers,
    ...container.resolve(IntegrationOperations).handlers,
    ...container.resolve(LandingOperations).handlers,
    ...container.resolve(LayoutFeature).handlers,
    ...container.resolve(NotificationFeature).handlers,
    ...container.resolve(ProfileFeature).handlers,
    ...container.resolve(ProjectOperations).handlers,
    ...container.resolve(ProviderOperations).handlers,
    ...container.resolve(PullFeature).handlers,
    ...container.resolve(RaceFeature).handlers,
    ...container.resolve(RelayFeature).handlers,
    ...container.resolve(RemoteOperations).handlers,
    ...container.resolve(ResourceFeature).handlers,
    ...container.resolve(ReviewFeature).handlers,
    ...container.resolve(SandboxFeature).handlers,
    ...container.resolve(ScheduleFeature).handlers,
    ...container.resolve(ScriptOperations).handlers,
    ...container.resolve(SessionOperations).handlers,
    ...container.resolve(SettingOperations).handlers,
    ...container.resolve(Snapshotter).handlers,
    ...container.resolve(TerminalOperations).handlers,
    ...container.resolve(UpkeepFeature).handlers,
    ...container.resolve(UsageFeature).handlers,
    ...container.resolve(WorkspaceFeed).handlers,
    ...container.resolve(WorktreeOperations).handlers,
  };
}

/** Brings the sessions up to date with the keeper, without serving anyone. */
export async function recoverHost(container: DependencyContainer): Promise<HostLifecycle> {
  container.register(DATABASE, { useValue: openDatabase(container.resolve(Home).database, MIGRATIONS) });
  await container.resolve(Kernel).refresh();
  await container.resolve(Supervisor).start();
  return container.resolve(HostLifecycle);
}

export async function startHost(container: DependencyContainer): Promise<HostLifecycle> {
  const lifecycle = await recoverHost(container);
  installHookScript(container.resolve(Home));
  container.register(CONFINER, { useToken: SessionConfiner });
  container.register(CHECKOUT_PREPARER, { useToken: ScriptLaunches });
  container.resolve(ScriptLaunches).start();
  container.resolve(Snapshotter).start();
  container.resolve(ShellFollower).start();
  container.resolve(TwinWatcher).start();
  container.resolve(UsageFeature).start();
  container.resolve(ProfileFeature).start();
  container.resolve(RelayFeature).start();
  container.resolve(ControlFeature).start();
  container.resolve(ReviewFeature).start();
  container.resolve(ConversationFeature).start();
  container.resolve(ForecastFeature).start();
  container.resolve(ScheduleFeature).start();
  container.resolve(SandboxFeature).start();
  container.resolve(NotificationFeature).start();
  container.resolve(AttachmentFeature).start();
  container.resolve(ResourceFeature).start();
  container.resolve(GuardFeature).start();
  container.resolve(LayoutFeature).start();
  container.resolve(RaceFeature).start();
  container.resolve(PullFeature).start();
  container.resolve(DeviceFeature).start();
  container.resolve(DesktopFeature).start();
  container.resolve(UpkeepFeature).start();
  container.resolve(CostFollower).start();
  // Last, so that whoever queued a prompt is listening when it settles.
  container.resolve(Courier).start();
  container.register(HANDLERS, { useValue: handlersOf(container) });
  await container.resolve(WebServer).start();
  container.resolve(Providers).start();
  container.resolve(LiveCheckouts).start();
  container.resolve(PluginWatcher).start();
  return lifecycle;
}

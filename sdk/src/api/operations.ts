import type { z } from 'zod';
import { attachmentOperations } from './attachments';
import { checkoutOperations } from './checkouts';
import { controlOperations } from './control';
import { conversationOperations } from './conversations';
import { deliveryOperations } from './delivery';
import { desktopOperations } from './desktop';
import { deviceOperations } from './devices';
import { fileOperations } from './files';
import { filingOperations } from './filing';
import { forecastOperations } from './forecast';
import { guardOperations } from './guard';
import { hostOperations } from './host';
import { integrationOperations } from './integrations';
import { layoutOperations } from './layouts';
import { notificationOperations } from './notifications';
import { profileOperations } from './profiles';
import { projectOperations } from './projects';
import { providerOperations } from './providers';
import { pullOperations } from './pulls';
import { raceOperations } from './races';
import { relayOperations } from './relay';
import { remoteOperations } from './remote';
import { resourceOperations } from './resources';
import { reviewOperations } from './review';
import { sandboxOperations } from './sandbox';
import { scheduleOperations } from './schedule';
import { sessionOperations } from './sessions';
import { settingOperations } from './setting-operations';
import { terminalOperations } from './terminals';
import { upkeepOperations } from './upkeep';
import { usageOperations } from './usage';
import { worktreeOperations } from './worktrees';

export const operations = {
  ...attachmentOperations,
  ...checkoutOperations,
  ...controlOperations,
  ...conversationOperations,
  ...deliveryOperations,
  ...desktopOperations,
  ...deviceOperations,
  ...fileOperations,
  ...filingOperations,
  ...forecastOperations,
  ...guardOperations,
  ...hostOperations,
  ...integrationOperations,
  ...layoutOperations,
  ...notificationOperations,
  ...profileOperations,
  ...projectOperations,
  ...providerOperations,
  ...pullOperations,
  ...raceOperations,
  ...relayOperations,
  ...remoteOperations,
  ...resourceOperations,
  ...reviewOperations,
  ...sandboxOperations,
  ...scheduleOperations,
  ...sessionOperations,
  ...settingOperations,
  ...terminalOperations,
  ...upkeepOperations,
  ...usageOperations,
  ...worktreeOperations,
};

export type OperationName = keyof typeof operations;

/** What a caller sends. */
export type InputOf<Name extends OperationName> = z.input<(typeof operations)[Name]['input']>;
/** What a handler receives, with defaults filled in. */
export type ParsedInputOf<Name extends OperationName> = z.output<(typeof operations)[Name]['input']>;
export type OutputOf<Name extends OperationName> = z.output<(typeof operations)[Name]['output']>;

import type { z } from 'zod';
import { attachmentOperations } from './attachments';
import { checkoutOperations } from './checkouts';
import { controlOperations } from './control';
import { conversationOperations } from './conversations';
import { deliveryOperations } from './delivery';
import { fileOperations } from './files';
import { forecastOperations } from './forecast';
import { guardOperations } from './guard';
import { hostOperations } from './host';
import { integrationOperations } from './integrations';
import { notificationOperations } from './notifications';
import { profileOperations } from './profiles';
import { projectOperations } from './projects';
import { providerOperations } from './providers';
import { relayOperations } from './relay';
import { resourceOperations } from './resources';
import { reviewOperations } from './review';
import { sandboxOperations } from './sandbox';
import { scheduleOperations } from './schedule';
import { sessionOperations } from './sessions';
import { settingOperations } from './settings';
import { terminalOperations } from './terminals';
import { usageOperations } from './usage';
import { worktreeOperations } from './worktrees';

export const operations = {
  ...attachmentOperations,
  ...checkoutOperations,
  ...controlOperations,
  ...conversationOperations,
  ...deliveryOperations,
  ...fileOperations,
  ...forecastOperations,
  ...guardOperations,
  ...hostOperations,
  ...integrationOperations,
  ...notificationOperations,
  ...profileOperations,
  ...projectOperations,
  ...providerOperations,
  ...relayOperations,
  ...resourceOperations,
  ...reviewOperations,
  ...sandboxOperations,
  ...scheduleOperations,
  ...sessionOperations,
  ...settingOperations,
  ...terminalOperations,
  ...usageOperations,
  ...worktreeOperations,
};

export type OperationName = keyof typeof operations;

/** What a caller sends. */
export type InputOf<Name extends OperationName> = z.input<(typeof operations)[Name]['input']>;
/** What a handler receives, with defaults filled in. */
export type ParsedInputOf<Name extends OperationName> = z.output<(typeof operations)[Name]['input']>;
export type OutputOf<Name extends OperationName> = z.output<(typeof operations)[Name]['output']>;

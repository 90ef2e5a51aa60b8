import type { z } from 'zod';
import { checkoutOperations } from './checkouts';
import { deliveryOperations } from './delivery';
import { hostOperations } from './host';
import { integrationOperations } from './integrations';
import { projectOperations } from './projects';
import { providerOperations } from './providers';
import { sessionOperations } from './sessions';
import { settingOperations } from './settings';
import { terminalOperations } from './terminals';
import { worktreeOperations } from './worktrees';

export const operations = {
  ...checkoutOperations,
  ...deliveryOperations,
  ...hostOperations,
  ...integrationOperations,
  ...projectOperations,
  ...providerOperations,
  ...sessionOperations,
  ...settingOperations,
  ...terminalOperations,
  ...worktreeOperations,
};

export type OperationName = keyof typeof operations;

/** What a caller sends. */
export type InputOf<Name extends OperationName> = z.input<(typeof operations)[Name]['input']>;
/** What a handler receives, with defaults filled in. */
export type ParsedInputOf<Name extends OperationName> = z.output<(typeof operations)[Name]['input']>;
export type OutputOf<Name extends OperationName> = z.output<(typeof operations)[Name]['output']>;

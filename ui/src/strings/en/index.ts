import { delivery } from './delivery';
import { providers } from './providers';
import { window } from './window';
import { worktrees } from './worktrees';

/** Every word that the window says. Text between backticks is shown as code where a `Message` renders it. */
export const en = { ...window, ...providers, ...delivery, ...worktrees } as const;

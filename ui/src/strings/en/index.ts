import { control } from './control';
import { conversations } from './conversations';
import { delivery } from './delivery';
import { files } from './files';
import { meter } from './meter';
import { profiles } from './profiles';
import { providers } from './providers';
import { relay } from './relay';
import { review } from './review';
import { schedule } from './schedule';
import { usage } from './usage';
import { window } from './window';
import { worktrees } from './worktrees';

/** Every word that the window says. Text between backticks is shown as code where a `Message` renders it. */
export const en = {
  ...control,
  ...conversations,
  ...delivery,
  ...files,
  ...meter,
  ...profiles,
  ...providers,
  ...relay,
  ...review,
  ...schedule,
  ...usage,
  ...window,
  ...worktrees,
} as const;

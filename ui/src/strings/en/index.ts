import { attachments } from './attachments';
import { control } from './control';
import { conversations } from './conversations';
import { delivery } from './delivery';
import { files } from './files';
import { guard } from './guard';
import { meter } from './meter';
import { notifications } from './notifications';
import { palette } from './palette';
import { preferences } from './preferences';
import { profiles } from './profiles';
import { providers } from './providers';
import { relay } from './relay';
import { resources } from './resources';
import { review } from './review';
import { sandbox } from './sandbox';
import { schedule } from './schedule';
import { usage } from './usage';
import { window } from './window';
import { worktrees } from './worktrees';

/** Every word that the window says. Text between backticks is shown as code where a `Message` renders it. */
export const en = {
  ...attachments,
  ...control,
  ...conversations,
  ...delivery,
  ...files,
  ...guard,
  ...meter,
  ...notifications,
  ...palette,
  ...preferences,
  ...profiles,
  ...providers,
  ...relay,
  ...resources,
  ...review,
  ...sandbox,
  ...schedule,
  ...usage,
  ...window,
  ...worktrees,
} as const;

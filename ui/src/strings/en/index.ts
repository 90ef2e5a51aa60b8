import { attachments } from './attachments';
import { control } from './control';
import { conversations } from './conversations';
import { delivery } from './delivery';
import { desktop } from './desktop';
import { devices } from './devices';
import { files } from './files';
import { filing } from './filing';
import { guard } from './guard';
import { layouts } from './layouts';
import { meter } from './meter';
import { notifications } from './notifications';
import { palette } from './palette';
import { preferences } from './preferences';
import { profiles } from './profiles';
import { providers } from './providers';
import { pulls } from './pulls';
import { races } from './races';
import { relay } from './relay';
import { remote } from './remote';
import { resources } from './resources';
import { review } from './review';
import { sandbox } from './sandbox';
import { schedule } from './schedule';
import { settings } from './settings';
import { tour } from './tour';
import { upkeep } from './upkeep';
import { usage } from './usage';
import { window } from './window';
import { worktrees } from './worktrees';

/** Every word that the window says. Text between backticks is shown as code where a `Message` renders it. */
export const en = {
  ...attachments,
  ...control,
  ...conversations,
  ...delivery,
  ...desktop,
  ...devices,
  ...files,
  ...filing,
  ...guard,
  ...layouts,
  ...meter,
  ...notifications,
  ...palette,
  ...preferences,
  ...profiles,
  ...providers,
  ...pulls,
  ...races,
  ...relay,
  ...remote,
  ...resources,
  ...review,
  ...sandbox,
  ...schedule,
  ...settings,
  ...tour,
  ...upkeep,
  ...usage,
  ...window,
  ...worktrees,
} as const;

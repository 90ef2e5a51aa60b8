import { registerCommands } from '../commands';
import { addPage, fillSlot } from '../slots';
import { pullCommands } from './commands';
import { Identity } from './identity';
import { PullsPage } from './pulls-page';
import { MergedBar, PullChip, PullLine, PullsButton } from './signs';

export function installPulls(): void {
  addPage('pulls', PullsPage);
  registerCommands(pullCommands);
  fillSlot('sidebarButton', PullsButton);
  fillSlot('cardLine', PullLine);
  fillSlot('paneHeader', PullChip);
  fillSlot('paneBar', MergedBar);
  fillSlot('settingGroup', Identity);
}

import { registerCommands } from '../commands';
import { addPage, addSidebarButton, fillSlot } from '../slots';
import { pullCommands, showPulls } from './commands';
import { Identity } from './identity';
import { PullsPage } from './pulls-page';
import { MergedBar, PullChip, PullLine } from './signs';

export function installPulls(): void {
  addPage('pulls', PullsPage);
  registerCommands(pullCommands);
  addSidebarButton(showPulls);
  fillSlot('cardLine', PullLine);
  fillSlot('paneHeader', PullChip);
  fillSlot('paneBar', MergedBar);
  fillSlot('settingGroup', Identity);
}

import { registerCommands } from '../commands';
import { addPage, addSidebarButton, fillSlot } from '../slots';
import { downloadPrices, exportUsage, refreshUsage } from './commands';
import { HandsOnFooter } from './hands-on';
import { showUsage, UsagePage } from './usage-page';

export function installUsage(): void {
  addPage('usage', UsagePage);
  registerCommands([showUsage, refreshUsage, exportUsage, downloadPrices]);
  addSidebarButton(showUsage);
  fillSlot('footer', HandsOnFooter);
}

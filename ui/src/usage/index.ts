import { createElement } from 'react';
import { CommandIconButton, registerCommands } from '../commands';
import { addPage, fillSlot } from '../slots';
import { downloadPrices, exportUsage, refreshUsage } from './commands';
import { HandsOnFooter } from './hands-on';
import { showUsage, UsagePage } from './usage-page';

export function installUsage(): void {
  addPage('usage', UsagePage);
  registerCommands([showUsage, refreshUsage, exportUsage, downloadPrices]);
  fillSlot('sidebarButton', () => createElement(CommandIconButton, { command: showUsage }));
  fillSlot('footer', HandsOnFooter);
}

import { registerCommands } from '../commands';
import { addPage, fillSlot } from '../slots';
import { showErrands } from './commands';
import { ErrandsPage } from './errands-page';
import { CardLine, ErrandsButton, FooterLine, RelayMarks } from './signs';

export function installRelay(): void {
  addPage('errands', ErrandsPage);
  registerCommands([showErrands]);
  fillSlot('sidebarButton', ErrandsButton);
  fillSlot('cardMark', RelayMarks);
  fillSlot('cardLine', CardLine);
  fillSlot('footer', FooterLine);
}

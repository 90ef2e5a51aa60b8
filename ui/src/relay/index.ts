import { registerCommands } from '../commands';
import { addPage, addSidebarButton, fillSlot } from '../slots';
import { showErrands } from './commands';
import { ErrandsPage } from './errands-page';
import { CardLine, FooterLine, RelayMarks } from './signs';

export function installRelay(): void {
  addPage('errands', ErrandsPage);
  registerCommands([showErrands]);
  addSidebarButton(showErrands);
  fillSlot('cardMark', RelayMarks);
  fillSlot('cardLine', CardLine);
  fillSlot('footer', FooterLine);
}

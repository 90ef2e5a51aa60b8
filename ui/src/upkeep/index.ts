import { registerCommands } from '../commands';
import { fillSlot } from '../slots';
import { reloadAfterUpgrade } from './reload';
import { showUpkeep, UpkeepSign } from './upkeep-sign';

export function installUpkeep(): void {
  registerCommands([showUpkeep]);
  fillSlot('sidebarTitle', UpkeepSign);
  reloadAfterUpgrade();
}

import { registerCommands } from '../commands';
import { addPage, addSidebarButton } from '../slots';
import { DevicesPage, showDevices } from './devices-page';
import { pairDevice } from './pair-dialog';

export function installDevices(): void {
  addPage('devices', DevicesPage);
  registerCommands([showDevices, pairDevice]);
  addSidebarButton(showDevices);
}

import { registerCommands } from '../commands';
import { installPhone } from '../phone';
import { addPage, fillSlot } from '../slots';
import { DevicesButton, DevicesPage, showDevices } from './devices-page';
import { pairDevice } from './pair-dialog';

export function installDevices(): void {
  addPage('devices', DevicesPage);
  registerCommands([showDevices, pairDevice]);
  fillSlot('sidebarButton', DevicesButton);
  installPhone();
}

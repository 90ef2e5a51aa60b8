import { registerCommands } from '../commands';
import { fillSlot } from '../slots';
import { PaletteButton, showPalette } from './palette';

export function installPalette(): void {
  registerCommands([showPalette]);
  fillSlot('sidebarButton', PaletteButton);
}

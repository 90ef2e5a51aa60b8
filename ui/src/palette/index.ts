import { registerCommands } from '../commands';
import { fillSlot } from '../slots';
import { PaletteButton, showPalette, showPaletteOverDraft } from './palette';

export function installPalette(): void {
  registerCommands([showPalette, showPaletteOverDraft]);
  fillSlot('sidebarButton', PaletteButton);
}

import { registerCommands } from '../commands';
import { showPalette, showPaletteOverDraft } from './palette';

export { showPalette };

export function installPalette(): void {
  registerCommands([showPalette, showPaletteOverDraft]);
}

import { registerCommands } from '../commands';
import { showPalette, showPaletteOverDraft } from './palette';

export { showPalette } from './palette';

export function installPalette(): void {
  registerCommands([showPalette, showPaletteOverDraft]);
}

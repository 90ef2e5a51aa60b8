import { registerCommands } from '../commands';
import { socket } from '../connection';
import { addSessionCommands } from '../sessions';
import { showLayout } from './arranging';
import { keepTiled } from './auto-tiling';
import { CARD_COMMANDS, KEYBOARD_COMMANDS, PANE_MENU } from './commands';
import { SAVING_COMMANDS } from './saved-layouts';

export { showSideBySide } from './arranging';
export { beginCardDrag, cancelCardDrag, endCardDrag } from './card-drag';
export { closePaneCommand } from './commands';
export { PaneControls } from './pane-controls';
export { PaneGrid, type PaneProps } from './pane-grid';
export { describeLayout, openLayout, useSavedLayouts } from './saved-layouts';

export function installLayouts(): void {
  registerCommands([...PANE_MENU.flat(), ...SAVING_COMMANDS, ...KEYBOARD_COMMANDS]);
  addSessionCommands(CARD_COMMANDS);
  keepTiled();
  socket.on('change', (change) => change.type === 'layoutRequested' && showLayout(change.layout));
}

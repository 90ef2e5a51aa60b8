import { registerCommands } from '../commands';
import { fillSlot } from '../slots';
import { CARD_MENU } from './card-commands';
import { FilingMarks } from './filing-marks';
import { folderCommands } from './folder-commands';
import { pickAll, PICKED_MENU } from './picked-commands';

export { CARD_MENU, moveDown, moveUp } from './card-commands';
export { file } from './file-dialog';
export { folderMenu, newFolder } from './folder-commands';
export { FolderIcon, paintOf } from './folder-icon';
export { hasAnswered, LastAnswerPreview } from './last-answer';
export { peersOf, placeBeside, type Side } from './order';
export { PickedBar } from './picked-bar';
export { pickAll, PICKED_MENU } from './picked-commands';
export { clearPicked, isPicked, lastPicked, pick, pickedSessions, togglePicked, useIsPicked } from './picking';

export function installFiling(): void {
  registerCommands([...CARD_MENU.flat(), ...folderCommands, pickAll, ...PICKED_MENU.flat()]);
  fillSlot('cardMark', FilingMarks);
}

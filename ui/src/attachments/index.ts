import { addSessionCommands } from '../sessions';
import { fillSlot } from '../slots';
import { extendTerminals, onFilesPasted } from '../terminal';
import { attach } from './attach';
import { AttachButton, attachFiles } from './attach-button';
import { acceptDrops, refuseStrayDrops } from './drop';

export { uploadAttachment } from './upload';

export function installAttachments(): void {
  addSessionCommands([attachFiles]);
  fillSlot('paneHeader', AttachButton);
  onFilesPasted(attach);
  extendTerminals(acceptDrops);
  refuseStrayDrops();
}

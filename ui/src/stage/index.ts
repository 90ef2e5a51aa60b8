import { dismissNotices } from './notices';
import { showSharer } from './shared-conversation';

export { Stage } from './stage';

export const stageCommands = [dismissNotices, showSharer];

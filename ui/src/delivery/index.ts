export { queuePrompt } from './queue-dialog';
export { FailedPrompts, QueueChip } from './queue-signs';

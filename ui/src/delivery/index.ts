export { PromptItem, PromptList } from './prompt-list';
export { queuePrompt } from './queue-dialog';
export { FailedPrompts, QueueChip } from './queue-signs';

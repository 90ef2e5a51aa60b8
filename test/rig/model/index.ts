export { anthropicMessages } from './anthropic-messages';
export { chatCompletions } from './chat-completions';
export type { Dialect } from './exchange';
export { FAILURE_MESSAGES, ModelServer } from './model-server';
export { openaiResponses } from './openai-responses';
export { CLOSING_WORDS, DIRECTIVES, SUMMARY } from './script';

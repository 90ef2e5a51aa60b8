export { anthropicMessages } from './anthropic-messages';
export type { Dialect } from './exchange';
export { FAILURE_MESSAGES, ModelServer } from './model-server';
export { CLOSING_WORDS, DIRECTIVES, SUMMARY } from './script';

import { forkOperations } from './fork';
import { historyOperations } from './history';
import { turnOperations } from './turns';

export * from './constants';
export * from './facets';
export * from './fork';
export * from './history';
export * from './turns';

export const conversationOperations = { ...forkOperations, ...historyOperations, ...turnOperations };

export * from './facets';

export const relayOperations = {};

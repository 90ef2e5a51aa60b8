export * from './facets';

export const usageOperations = {};

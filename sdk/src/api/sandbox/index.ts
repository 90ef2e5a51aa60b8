export * from './facets';

export const sandboxOperations = {};

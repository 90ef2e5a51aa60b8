export * from './facets';

export const fileOperations = {};

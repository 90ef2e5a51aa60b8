export * from './facets';

export const controlOperations = {};

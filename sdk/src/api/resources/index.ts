export * from './facets';

export const resourceOperations = {};

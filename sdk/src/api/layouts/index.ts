export * from './facets';

export const layoutOperations = {};

export * from './facets';

export const profileOperations = {};

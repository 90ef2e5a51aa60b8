export * from './facets';

export const guardOperations = {};

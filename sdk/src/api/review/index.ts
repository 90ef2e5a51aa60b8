export * from './facets';

export const reviewOperations = {};

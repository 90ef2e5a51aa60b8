export * from './facets';

export const preferenceOperations = {};

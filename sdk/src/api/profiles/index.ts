export * from './facets';
export * from './names';

export const profileOperations = {};

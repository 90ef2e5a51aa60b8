export * from './facets';

export const scheduleOperations = {};

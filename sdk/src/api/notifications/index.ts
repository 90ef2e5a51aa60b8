export * from './facets';

export const notificationOperations = {};

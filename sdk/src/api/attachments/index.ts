export * from './facets';

export const attachmentOperations = {};

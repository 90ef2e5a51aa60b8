export * from './facets';

export const folderOperations = {};

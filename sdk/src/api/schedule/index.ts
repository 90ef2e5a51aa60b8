export * from './facets';
export * from './operations';

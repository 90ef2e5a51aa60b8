export * from './facets';
export * from './operations';
export * from './rules';

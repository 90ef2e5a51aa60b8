export * from './accounts';
export * from './facets';
export * from './names';
export * from './operations';

export * from './dispatcher';
export type * from './handlers';

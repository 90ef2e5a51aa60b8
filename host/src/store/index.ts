export * from './database';
export * from './process-lock';

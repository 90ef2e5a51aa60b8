export * from './database';
export * from './process-lock';
export * from './foreign-database';

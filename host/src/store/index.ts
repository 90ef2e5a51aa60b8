export { copyDatabase } from './copies';
export { damageIn, moveDatabase } from './damage';
export * from './database';
export * from './process-lock';
export * from './foreign-database';

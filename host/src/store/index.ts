export { copyDatabase, copyForRestoring } from './copies';
export { damageIn, moveDatabase } from './damage';
export * from './database';
export * from './process-lock';
export * from './foreign-database';
export { storageTrouble } from './storage-trouble';
export { onRollback } from './transactions';

export * from './hook-script';
export * from './spool';

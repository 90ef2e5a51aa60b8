export * from './repository';
export * from './run-git';

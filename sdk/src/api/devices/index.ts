export * from './operations';
export * from './rights';
export * from './topic';

export * from './operations';
export * from './topic';

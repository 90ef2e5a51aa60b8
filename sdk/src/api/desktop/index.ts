export * from './link';
export * from './operations';

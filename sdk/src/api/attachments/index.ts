export * from './limits';
export * from './operations';
export * from './path-word';

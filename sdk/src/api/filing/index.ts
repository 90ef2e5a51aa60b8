export * from './names';
export * from './operations';

export * from './browser-check';
export * from './check';
export * from './host-checks';
export * from './plugin-checks';

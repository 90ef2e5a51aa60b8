export * from './home';
export * from './host-record';
export * from './installation';

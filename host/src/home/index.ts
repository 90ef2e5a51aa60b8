export * from './damaged-databases';
export * from './home';
export * from './host-record';
export * from './installation';
export * from './outdated-host';

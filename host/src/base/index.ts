export * from './blank-files';
export * from './emitter';
export * from './files';
export * from './fingerprint';
export * from './real-title';
export * from './serial-queue';
export * from './text';
export * from './waiting';

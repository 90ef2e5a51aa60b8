export default {
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/.cache/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        module: { type: 'es6' },
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          // esbuild emits no type metadata, so a missing @inject must fail here as it would in the bundle.
          transform: { legacyDecorator: true, decoratorMetadata: false, useDefineForClassFields: false },
        },
      },
    ],
  },
  // Tests wait on events, so this only bounds a failure.
  testTimeout: 120_000,
  // One more than CI's cores, since a test spends part of its time waiting.
  maxWorkers: 3,
};

/** Left to `npm run test:all`, so that `npm test` fits CI's time. test/rig/needs.ts marks single tests as long. */
const LONG_SUITES = [
  'agents/(antigravity|claude-code-session|codex|crush|cursor|kiro|trust)',
  'attention/(agents|window)',
  'browser/(connection|input|providers|screen|worktrees)',
  'control/steering',
  'conversations/(agents|titles|window)',
  'profiles/(stand-ins|window)',
  'relay/window',
  'sandbox/agents',
].map((names) => `<rootDir>/test/${names}\\.test\\.ts`);

export default {
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/node_modules/', ...(process.env.ALL_TESTS ? [] : LONG_SUITES)],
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

import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { boundaries } from './scripts/lint-boundaries.js';

const SOURCE = ['{sdk,host,ui}/src/**/*.{ts,tsx}', 'plugins/*/src/**/*.ts'];
const TESTS = ['**/*.test.ts', 'test/**/*.ts'];

export default defineConfig(
  { ignores: ['dist/', '.cache/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    plugins: { belay: { rules: { boundaries } } },
    rules: { 'belay/boundaries': 'error', eqeqeq: 'error' },
  },
  {
    files: SOURCE,
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['ui/src/**'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
  },
  // A fixture stands for someone else's code, word for word.
  { files: ['**/fixtures/**'], rules: { '@typescript-eslint/no-unused-vars': 'off' } },
  { files: TESTS, languageOptions: { globals: globals.jest }, rules: { 'no-control-regex': 'off' } },
);

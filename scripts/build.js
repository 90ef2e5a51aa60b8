import fs from 'node:fs';
import path from 'node:path';
import * as esbuild from 'esbuild';
import { build as buildUi } from 'vite';
import { bundles, copyPluginScripts, root } from './bundles.js';
import { checkTranslations } from './check-translations.js';
import { emitSdkTypes } from './sdk-types.js';

await checkTranslations();
fs.rmSync(path.join(root, 'dist'), { recursive: true, force: true });
await Promise.all([
  emitSdkTypes(),
  ...bundles().map((options) => esbuild.build(options)),
  buildUi({ root: path.join(root, 'ui'), logLevel: 'warn' }),
]);
copyPluginScripts();

import fs from 'node:fs';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '..');

/** Bundles `contents` in place of a file. A process keeps all of its source in memory, and reads it at each start. */
const replacing = (filter, contents) => ({
  name: `replacing ${filter.source}`,
  setup: (build) => build.onLoad({ filter }, () => ({ contents })),
});

const onlyEnglishZod = replacing(/\/zod\/v4\/locales\/index\.js$/, "export { default as en } from './en.js';");
const noPriceLibrary = replacing(
  /\/@pydantic\/genai-prices\/dist\/index\.js$/,
  "throw new Error('Only the scanning worker is bundled with the price library.');",
);

const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
  plugins: [onlyEnglishZod],
  // Its default build is UMD, whose inner requires a bundler cannot follow.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
};

const program = {
  ...common,
  // Names stay, for stack traces. A start is an eighth quicker without the comments, some of which are not ASCII and
  // would have V8 hold the whole file at two bytes a character.
  minifyWhitespace: true,
  lineLimit: 200,
  // Optional accelerators that `ws` asks for and does without.
  external: ['better-sqlite3', 'node-pty', 'bufferutil', 'utf-8-validate'],
  // Bundled CommonJS packages require Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
};

const plugins = fs
  .readdirSync(path.join(root, 'plugins'))
  .filter((id) => fs.existsSync(path.join(root, 'plugins', id, 'src/index.ts')));

/** The files that a plugin hands to its CLI go beside its bundle as they are. */
export function copyPluginScripts() {
  for (const id of plugins) {
    const scripts = path.join(root, 'plugins', id, 'scripts');
    if (fs.existsSync(scripts)) fs.cpSync(scripts, path.join(root, 'dist/plugins', id, 'scripts'), { recursive: true });
  }
}

/** What esbuild makes. Each entry lies one folder below `dist`, which is how it finds the package's root. */
export function bundles() {
  return [
    // One file each, so that an upgrade cannot take a piece from under a running process.
    {
      ...program,
      entryPoints: ['host/src/main/host.ts'],
      outdir: 'dist/host',
      plugins: [onlyEnglishZod, noPriceLibrary],
    },
    {
      ...program,
      entryPoints: {
        keeper: 'host/src/keeper/main.ts',
        'plugin-probe': 'host/src/kernel/probe-worker.ts',
        'program-worker': 'host/src/processes/program-worker.ts',
        'scan-worker': 'host/src/main/scan-worker.ts',
      },
      outdir: 'dist/host',
    },
    // Split, so that a quick command loads neither zod nor the socket client.
    { ...program, entryPoints: ['host/src/main/cli.ts'], outdir: 'dist/cli', splitting: true },
    {
      ...common,
      entryPoints: plugins.map((id) => ({ in: `plugins/${id}/src/index.ts`, out: `${id}/index` })),
      outdir: 'dist/plugins',
      outExtension: { '.js': '.mjs' },
    },
  ];
}

// The real programs that tests run. They are fetched on demand and are never dependencies of the product.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const CACHE = fileURLToPath(new URL('../../.cache/tools', import.meta.url));

const fromNpm = (packages, ...flags) => ({
  bin: 'node_modules/.bin',
  install: (folder) => [
    'npm',
    'install',
    '--prefix',
    folder,
    '--no-package-lock',
    '--save-exact',
    ...flags,
    ...packages,
  ],
});

const fromCondaForge = (spec) => ({
  bin: 'bin',
  install: (folder) => ['micromamba', 'create', '--yes', '--quiet', '--prefix', folder, '-c', 'conda-forge', spec],
});

/** The package that holds Bun's binary for this machine. */
const BUN = `@oven/bun-${process.platform}-${process.arch === 'arm64' ? 'aarch64' : process.arch}`;

/** By the command that each provides. */
export const TOOLS = {
  claude: { version: '2.1.358', ...fromNpm(['@anthropic-ai/claude-code@2.1.358']) },
  opencode: { version: '1.19.5', ...fromNpm(['opencode-ai@1.19.5']) },
  bun: { version: '1.5.0', ...fromNpm([`${BUN}@1.5.0`]), bin: `node_modules/${BUN}/bin` },
  // Of omp's optional packages, which are large, only the native code for this machine is needed.
  omp: {
    version: '18.2.3',
    ...fromNpm(
      ['@oh-my-pi/pi-coding-agent@18.2.3', `@oh-my-pi/pi-natives-${process.platform}-${process.arch}@18.2.3`],
      '--ignore-scripts',
      '--omit=optional',
    ),
  },
  crush: { version: '0.46.1', ...fromCondaForge('crush=0.46.1') },
  gh: { version: '2.102.0', ...fromCondaForge('gh=2.102.0') },
  codex: { version: '0.177.3', ...fromNpm(['@openai/codex@0.177.3']) },
  ccusage: { version: '20.0.24', benchmarksOnly: true, ...fromNpm(['ccusage@20.0.24']) },
  ttyd: { version: '1.7.7', benchmarksOnly: true, ...fromCondaForge('ttyd=1.7.7') },
};

const folderOf = (name) => path.join(CACHE, `${name}-${TOOLS[name].version}`);
const marker = (name) => path.join(folderOf(name), '.installed');

/** The path of a pinned tool, or nothing when it could not be installed. */
export function toolPath(name) {
  return fs.existsSync(marker(name)) ? path.join(folderOf(name), TOOLS[name].bin, name) : undefined;
}

/** A tool that fails to install is only reported here: the tests that need it are skipped, or fail in CI. */
export function installTools({ forBenchmarks = false } = {}) {
  // Settings of the npm script that runs this belong to Belay's own install.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([key]) => !/^npm_(package|lifecycle|config_local_prefix|config_allow_scripts)/.test(key),
    ),
  );
  for (const [name, { version, install, benchmarksOnly }] of Object.entries(TOOLS)) {
    if (toolPath(name) || (benchmarksOnly && !forBenchmarks)) continue;
    console.log(`Installing ${name} ${version} for the tests`);
    fs.rmSync(folderOf(name), { recursive: true, force: true });
    fs.mkdirSync(CACHE, { recursive: true });
    const [command, ...args] = install(folderOf(name));
    if (spawnSync(command, args, { cwd: CACHE, env, stdio: 'inherit' }).status === 0)
      fs.writeFileSync(marker(name), '');
    else console.warn(`${name} could not be installed with ${command}.`);
  }
}

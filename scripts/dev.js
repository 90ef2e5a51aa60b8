// Runs Belay from the sources. The window reloads through Vite; the host restarts on each change, and agents stay.
import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import { createServer } from 'vite';
import { bundles, copyPluginScripts, root } from './bundles.js';

/** A change to the sdk rebuilds every bundle, and should restart the host once. */
const DEBOUNCE_MS = 300;

// A home of its own, so that a half-written migration never meets real data.
const env = { ...process.env, BELAY_HOME: process.env.BELAY_DEV_HOME ?? path.join(root, '.cache', 'dev-home') };

async function belay(command) {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [path.join(root, 'host/bin/belay.js'), command, '--json'],
    { env },
  );
  return JSON.parse(stdout);
}

let restarts = Promise.resolve();
let timer;
function restartSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    restarts = restarts
      .then(copyPluginScripts)
      .then(() => belay('restart'))
      .then(({ pid }) => console.log(`The host restarted as process ${pid}.`))
      .catch((error) => console.error(error.stderr || error.message));
  }, DEBOUNCE_MS);
}

async function watch(options) {
  let builds = 0;
  const onEnd = ({ errors }) => void (builds++ > 0 && errors.length === 0 && restartSoon());
  const context = await esbuild.context({
    ...options,
    plugins: [...options.plugins, { name: 'restart', setup: (build) => build.onEnd(onEnd) }],
  });
  await context.watch();
}

const { url } = await belay('restart');
await Promise.all(bundles().map(watch));

// The proxy keeps the Host header, so that it still matches the page's Origin.
const toHost = { target: url, changeOrigin: false, ws: true };
const server = { host: '127.0.0.1', proxy: { '^/api/': toHost, '^/socket.io/': toHost } };
const vite = await (await createServer({ root: path.join(root, 'ui'), server })).listen();
console.log(`Open ${vite.resolvedUrls.local[0]}${new URL((await belay('url')).url).hash}`);
console.log(`Agents outlive this script. End them with: BELAY_HOME='${env.BELAY_HOME}' npx belay quit`);

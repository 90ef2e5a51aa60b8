import path from 'node:path';
import type { Files, LaunchRequest } from '@belay/sdk';
import { isConfig, parseConfig, permissionsOf, sectionOf, type Config } from './config';
import { configOf } from './home';

/**
 * Whether opencode runs commands without asking, which it does unless its configuration says otherwise. The files are
 * read here, in the order of 1.19.5, since `opencode debug agent` takes three seconds of processor time to say so.
 */

const NAMES = ['opencode.json', 'opencode.jsonc'];
const MANAGED = process.platform === 'darwin' ? '/Library/Application Support/opencode' : '/etc/opencode';

/** From a folder up to the top of its checkout. */
async function foldersUp(files: Files, folder: string): Promise<string[]> {
  const isTop = path.dirname(folder) === folder || (await files.exists(path.join(folder, '.git')));
  return [folder, ...(isTop ? [] : await foldersUp(files, path.dirname(folder)))];
}

/** The later one wins. */
async function layersOf(files: Files, { env, cwd }: LaunchRequest): Promise<Config[]> {
  const global = configOf({ env });
  const project = /^(1|true)$/i.test(env.OPENCODE_DISABLE_PROJECT_CONFIG ?? '') ? [] : await foldersUp(files, cwd);
  const within = (...folders: (string | undefined)[]) =>
    folders.flatMap((folder) => (folder ? NAMES.map((name) => path.resolve(cwd, folder, name)) : []));
  const read = (paths: string[]) => Promise.all(paths.map((file) => files.readText(file).catch(() => undefined)));
  const texts = await read([
    path.join(global, 'config.json'),
    ...within(global),
    ...(env.OPENCODE_CONFIG ? [path.resolve(cwd, env.OPENCODE_CONFIG)] : []),
    ...within(...project.toReversed()),
    ...within(...[...project, env.HOME ?? ''].map((folder) => path.join(folder, '.opencode'))),
    ...within(env.OPENCODE_CONFIG_DIR),
  ]);
  const forced = env.OPENCODE_PERMISSION && `{"permission":${env.OPENCODE_PERMISSION}}`;
  return [...texts, env.OPENCODE_CONFIG_CONTENT, ...(await read(within(MANAGED))), forced].map(
    (text) => parseConfig(text) ?? {},
  );
}

/** A key keeps the place where it first stood, and that matters, since the last rule that matches decides. */
function merged(earlier: Config, later: Config): Config {
  const entries = Object.entries(later).map(([key, value]): [string, unknown] => {
    const before = earlier[key];
    return [key, isConfig(before) && isConfig(value) ? merged(before, value) : value];
  });
  return { ...earlier, ...Object.fromEntries(entries) };
}

/** The actions of the rules that hold for any command at all. */
function actionsForAnyCommand(layers: Config[]): unknown[] {
  return Object.entries(layers.map(permissionsOf).reduce(merged, {}))
    .filter(([tool]) => tool === '*' || tool === 'bash')
    .map(([, rule]) => (isConfig(rule) ? rule['*'] : rule))
    .filter(Boolean);
}

export async function actsUnasked(files: Files, request: LaunchRequest, agent: string | undefined): Promise<boolean> {
  const layers = await layersOf(files, request);
  const usual = layers.findLast((layer) => layer.default_agent)?.default_agent;
  const name = agent ?? (typeof usual === 'string' ? usual : 'build');
  const ofAgent = layers.map((layer) => sectionOf(sectionOf(layer, 'agent'), name));
  return ([...actionsForAnyCommand(layers), ...actionsForAnyCommand(ofAgent)].at(-1) ?? 'allow') === 'allow';
}

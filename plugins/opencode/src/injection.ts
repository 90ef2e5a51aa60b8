import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { readScripts, type Files, type Launch, type LaunchRequest, type Services } from '@belay/sdk';
import { parseConfig, permissionsOf, sectionOf, type Config } from './config';

/** Hands opencode the modules in `scripts/` through two variables, keeping whatever the user had in them. */

const FOLDER = 'belay-opencode';
const TUI_CONFIG = `${FOLDER}/tui.json`;

type Modules = Record<string, string>;

/** By the path that each gets in a session's folder. */
export async function readModules(services: Services): Promise<Modules> {
  const scripts = Object.entries(await readScripts(services, 'server.mjs', 'tui.mjs'));
  return Object.fromEntries(scripts.map(([name, source]) => [`${FOLDER}/${name}`, source]));
}

/** An entry is a module's name, alone or with its options. */
const pluginsOf = ({ plugin }: Config): unknown[] => (Array.isArray(plugin) ? plugin : []);

function withPlugin(config: Config, entry: unknown): string {
  // A Belay that was started from inside a session has inherited that session's modules.
  const others = pluginsOf(config).filter((each) => !JSON.stringify(each).includes(`/${FOLDER}/`));
  return JSON.stringify({ ...config, plugin: [...others, entry] });
}

/** The server inherits the environment. Its time-out, which is for each call too, must outlast a wait. */
function withTools(config: Config, { tools }: LaunchRequest): Config {
  if (!tools) return config;
  return {
    ...config,
    mcp: { ...sectionOf(config, 'mcp'), [tools.name]: { type: 'local', command: [tools.command], timeout: 120_000 } },
    permission: { ...permissionsOf(config), [`${tools.name}_*`]: 'allow' },
  };
}

/** A configuration that means the same when it is read from another folder. */
function anchored(config: Config, folder: string): Config {
  const anchor = (entry: unknown): unknown => {
    if (Array.isArray(entry)) return (entry as unknown[]).with(0, anchor(entry[0]));
    return typeof entry === 'string' && entry.startsWith('.') ? path.resolve(folder, entry) : entry;
  };
  const text = JSON.stringify({ ...config, plugin: pluginsOf(config).map(anchor) });
  const prefix = JSON.stringify(folder + path.sep).slice(1, -1);
  return JSON.parse(text.replace(/\{file:(?![/~])/g, (start) => start + prefix)) as Config;
}

async function usersTuiConfig(files: Files, { env, cwd }: LaunchRequest): Promise<Config | undefined> {
  if (!env.OPENCODE_TUI_CONFIG) return {};
  const file = path.resolve(cwd, env.OPENCODE_TUI_CONFIG);
  const config = parseConfig(await files.readText(file));
  return config && anchored(config, path.dirname(file));
}

/** `variant` is for the first prompt. Set in the configuration, it would lose to the last one that the TUI saw. */
export async function injectModules(
  files: Files,
  request: LaunchRequest,
  { modules, variant }: { modules: Modules; variant: string | undefined },
): Promise<Pick<Launch, 'env' | 'files'> & { notices: string[] }> {
  const { env, sessionDir } = request;
  const urlOf = (name: string) => pathToFileURL(path.join(sessionDir, FOLDER, name)).href;
  const config = parseConfig(env.OPENCODE_CONFIG_CONTENT);
  if (!config) throw new Error('OPENCODE_CONFIG_CONTENT does not hold a JSON object. Correct it, or unset it.');
  const tuiConfig = await usersTuiConfig(files, request);
  return {
    env: {
      OPENCODE_CONFIG_CONTENT: withPlugin(withTools(config, request), [urlOf('server.mjs'), { variant }]),
      OPENCODE_TUI_CONFIG: path.join(sessionDir, TUI_CONFIG),
      BELAY_OPENCODE_PID: null,
    },
    files: { ...modules, [TUI_CONFIG]: withPlugin(tuiConfig ?? {}, urlOf('tui.mjs')) },
    // opencode would go on without it too.
    notices: tuiConfig ? [] : [`${env.OPENCODE_TUI_CONFIG} was left out, since it does not hold a JSON object.`],
  };
}

import path from 'node:path';
import { MODEL_KEY_VARIABLES, type Part } from '@belay/sdk';
import { dataOf, homeOf } from './home';

/** What 18.2.3 runs or obeys in a later session. A value in its models can be a `!command`. */
const READ_ONLY = [
  ...['config.yml', 'mcp.json', '.mcp.json', 'lsp.json', 'ssh.json', '.env', '*.yml', '*.yaml', '*.md'],
  ...['*models.json', '*keybindings.json', '*settings.json'],
  ...['agents/', 'commands/', 'extensions/', 'hooks/', 'instructions/', 'modules/', 'prompts/', 'rules/', 'skills/'],
  'tools/',
];

export const sandbox: Part<'sandbox'> = {
  rungs: ({ files }) => ({
    sandbox: {
      async needs(request) {
        const { env, cwd, resume, fork } = request;
        const [home, data] = [path.resolve(cwd, homeOf(request)), path.resolve(cwd, await dataOf(files, request))];
        const root = path.join(env.HOME ?? '/', env.PI_CONFIG_DIR || '.omp');
        const names = await files.list(home);
        // It reads only the first of the two that exists, so the blank one would undo the settings, outside too.
        if (names.includes('config.yaml') && !names.includes('config.yml'))
          throw new Error(
            `Rename ${path.join(home, 'config.yaml')} to config.yml, which a confined session cannot replace.`,
          );
        const hasModels = names.some((name) => /^models\.(json|ya?ml)$/.test(name));
        // A profile links to the default account's images, and a conversation that was moved from there stays there.
        const begunIn = path.dirname(resume ?? fork ?? '/');
        const usual = await dataOf(files, { env: { ...env, PI_CODING_AGENT_DIR: '' } });
        const borrowed = ['blobs', ...(path.dirname(begunIn) === path.join(usual, 'sessions') ? ['sessions'] : [])];
        return {
          shared: [
            ...(data === home ? [] : [{ path: data, readOnly: ['plugins/'] }]),
            { path: home, readOnly: hasModels ? READ_ONLY : [...READ_ONLY, 'models.yml'] },
            ...(usual === data ? [] : borrowed.map((name) => ({ path: path.join(usual, name) }))),
          ],
          readOnly: [path.join(root, 'plugins'), path.join(root, '.env')],
          variables: ['OMP_*', 'PI_*', ...MODEL_KEY_VARIABLES],
        };
      },
    },
  }),
};

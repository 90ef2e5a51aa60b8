import type { Part } from '@belay/sdk';
import { branch } from './branch';
import { list } from './list';
import { MARKERS, parser } from './transcript';

/** As of 2.1.358. Safe mode keeps the user's hooks, plugins and MCP servers out of it. */
const ONE_ANSWER = ['--print', '--safe-mode', '--no-session-persistence', '--model', 'haiku', '--tools', ''];

export const conversation: Part<'conversation'> = {
  rungs: (services) => ({
    conversation: {
      list: list(services),
      markers: MARKERS,
      parse: parser(services),
      branch: branch(services),
      async complete(input, { binary = 'claude', env }) {
        const options = { env, input, cwd: services.dataDir, timeoutMs: 60_000 };
        const { exitCode, stdout, stderr } = await services.run(binary, ONE_ANSWER, options);
        if (exitCode !== 0) throw new Error(stderr || stdout);
        return stdout;
      },
    },
  }),
};

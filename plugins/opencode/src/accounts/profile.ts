import fs from 'node:fs/promises';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { xdgFolder, type InstalledCli, type ProfileRung, type Services } from '@belay/sdk';
import { keptApart, withScratch } from '../scratch';

/** 1.19.5 takes seconds to start, and a long conversation more to write out or read in. */
const START_MS = 18_000;
const TRANSFER_MS = 55_000;

/** `XDG_DATA_HOME` moves the logins and the database, and leaves the configuration shared. */
export function profile(services: Services): ProfileRung {
  /** Resolves with the file that holds the output, since opencode can exit before a pipe has taken all of it. */
  async function ask(
    { binary, env }: InstalledCli,
    args: readonly string[],
    { scratch, ...options }: { scratch: string; cwd: string | undefined; timeoutMs: number },
  ): Promise<string> {
    const output = path.join(scratch, `${args[0]}.json`);
    const script = ['-c', 'exec "$@" > "$0"', output, binary, ...args];
    const { exitCode, stderr } = await services.run('/bin/sh', script, { ...options, env: keptApart(env, scratch) });
    if (exitCode === 0) return output;
    throw new Error(`\`opencode ${args[0]}\` exited with ${exitCode}: ${stripVTControlCharacters(stderr).slice(-300)}`);
  }

  return {
    layout: ({ folder, env }) => ({
      env: { XDG_DATA_HOME: path.join(folder, 'data') },
      drops: ['OPENCODE_AUTH_CONTENT', 'OPENCODE_DB'],
      // The variable reaches every tool that the agent runs, so all else in that folder must still be there.
      shares: [{ from: xdgFolder(env, 'DATA'), to: 'data', except: ['opencode'] }],
      loginFiles: ['data/opencode/auth.json', 'data/opencode/mcp-auth.json'],
    }),

    /** It names providers, not people. The default account may need no login, with a key in its configuration. */
    identify: (account) =>
      withScratch(services, async (scratch) => {
        const output = await ask(account, ['auth', 'list'], { scratch, cwd: account.env.HOME, timeoutMs: START_MS });
        const listing = stripVTControlCharacters(await fs.readFile(output, 'utf8'));
        const [, saved = '', count] = /^([^]*?)(\d+) credentials?/.exec(listing) ?? [];
        if (count === undefined) return { loggedIn: null };
        if (count === '0') return account.profile ? { loggedIn: false } : { loggedIn: null, detail: 'no saved login' };
        const providers = [...saved.matchAll(/^[●•]\s+(.+) \S+$/gm)].map(([, name]) => name);
        return { loggedIn: true, detail: providers.join(', ') || undefined };
      }),

    login: () => ({ args: ['auth', 'login'] }),

    /** A conversation is rows in a database that also holds logins, so opencode itself copies it, under the same id. */
    async handOver({ conversationId, cwd, from, to }) {
      if (!conversationId) return [];
      await withScratch(services, async (scratch) => {
        const options = { scratch, cwd, timeoutMs: TRANSFER_MS };
        await ask(to, ['import', '--pure', await ask(from, ['export', '--pure', conversationId], options)], options);
      });
      return [];
    },
  };
}

import path from 'node:path';
import { parseJson, xdgFolder, type ProfileRung, type Services } from '@belay/sdk';
import { foldersOf, homeOf } from '../home';

const SETTINGS = 'cli-config.json';

/** Only `XDG_CONFIG_HOME` moves the login. Hooks, MCP servers, rules and trust follow `HOME`, and so stay shared. */
export function profile({ files, run, z }: Services): ProfileRung {
  const statusSchema = z.object({
    isAuthenticated: z.boolean(),
    userInfo: z.object({ email: z.string().optional() }).catch({}),
  });
  return {
    platforms: ['linux'],

    async layout({ folder, env }) {
      // The settings are copied and not linked, since Cursor notes in them who is logged in.
      const saved = await files.readText(path.join(homeOf({ env }), SETTINGS));
      const settings = parseJson(saved, z.record(z.string(), z.unknown()));
      return {
        env: { XDG_CONFIG_HOME: path.join(folder, 'config'), AGENT_CLI_CREDENTIAL_STORE: 'file' },
        drops: ['CURSOR_CONFIG_DIR', 'CURSOR_API_KEY', 'CURSOR_AUTH_TOKEN'],
        // git and gh look under this variable too.
        shares: [{ from: xdgFolder(env, 'CONFIG'), to: 'config', except: ['cursor'] }],
        files: settings && { [`config/cursor/${SETTINGS}`]: JSON.stringify({ ...settings, authInfo: undefined }) },
        loginFiles: ['config/cursor/auth.json'],
      };
    },

    /** It exits with 0 when logged out too. */
    async identify({ binary, env }) {
      const { stdout, exitCode } = await run(binary, ['status', '--format', 'json'], {
        env,
        cwd: env.HOME,
        timeoutMs: 15_000,
      });
      const status = parseJson(stdout, statusSchema);
      if (!status) throw new Error(`\`cursor-agent status\` exited with ${exitCode} and gave no status.`);
      return { loggedIn: status.isAuthenticated, email: status.userInfo.email };
    },

    login: () => ({ args: ['login'] }),

    handOver({ conversationId: id, cwd, from, to }) {
      if (!id) return [];
      const chatOf = ({ env }: typeof from) => path.join(foldersOf({ env, cwd }).chats, id);
      return [{ from: chatOf(from), to: chatOf(to) }];
    },
  };
}

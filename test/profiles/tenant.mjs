// A plugin for the stub agent with several accounts. Its steps call the test's backend, which can hold or fail them.
const homeOf = (env) => env.TENANT_HOME ?? `${env.HOME}/.tenant`;

export default {
  apiVersion: 1,
  id: 'tenant',
  name: 'Tenant',
  binaries: ['stub-agent'],
  setup({ files, http }) {
    async function step(name, env) {
      const { status } = await http.get(`${env.BACKEND}/${name}/${env.TENANT_HOME ? 'profile' : 'default'}`);
      if (status === 500) throw new Error(`${name} broke`);
    }
    return {
      spawn: {
        accepts: ['resume', 'fork', 'args'],
        async launch({ env, resume, args }) {
          await step('launch', env);
          return { args: [...(resume ? ['--resume', resume] : []), ...args], env: { SEEN_HOME: homeOf(env) } };
        },
      },
      readiness: {
        read({ cursorLine }) {
          if (cursorLine.startsWith('thinking')) return { state: 'busy' };
          if (cursorLine.startsWith('>')) return { state: 'ready', draft: cursorLine.slice(1).trim() };
        },
      },
      quota: {
        async read({ env }) {
          const { status, body } = await http.get(
            `${env.BACKEND}/quota/${await files.readText(`${homeOf(env)}/login`)}`,
          );
          if (status === 429) return { throttled: true };
          if (status === 404) return { absent: 'This account has no plan.' };
          if (status !== 200) throw new Error(`status ${status}`);
          return JSON.parse(body);
        },
        readWithToken: async ({ env }) => JSON.parse((await http.get(`${env.BACKEND}/with-token`)).body),
      },
      profile: {
        layout: ({ folder, env }) => ({
          env: { TENANT_HOME: folder },
          drops: ['TENANT_KEY*'],
          shares: [{ from: homeOf(env), to: '', except: ['login', 'talks'] }],
          loginFiles: ['login'],
        }),
        async identify({ env }) {
          const email = env.KEYRING ?? (await files.readText(`${homeOf(env)}/login`));
          return { loggedIn: email !== undefined, email };
        },
        login: () => ({ args: ['login'], hint: 'Type your address.' }),
        async handOver({ conversationId, from, to }) {
          await step('hand-over', to.env);
          return [
            { from: `${homeOf(from.env)}/talks/${conversationId}`, to: `${homeOf(to.env)}/talks/${conversationId}` },
          ];
        },
      },
    };
  },
};

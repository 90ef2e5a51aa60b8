import fs from 'node:fs';
import http from 'node:http';
import { versionAtLeast, type Environment } from '@belay/sdk';
import { OLDEST_GIT } from '../git';
import { damagedDatabases, describeDamagedDatabase, describeOutdatedHost, RESTART_OFFER } from '../home';
import { keeperRuns } from '../keeper';
import { runProgram } from '../processes';
import { listenOnChosenPort } from '../server';
import { inspectDatabase, type Migration } from '../store';
import { explained, ok, type Check } from './check';

export const databaseCheck = (migrations: readonly Migration[]): Check => ({
  name: 'database',
  run({ home }) {
    const format = inspectDatabase(home.database, migrations);
    if (format === 0) return ok('It will be made at the first start.');
    return ok(`Format ${format}${format < migrations.length ? `; the next start makes it ${migrations.length}` : ''}.`);
  },
});

export const setAsideCheck: Check = {
  name: 'damaged database',
  run: ({ home }) => damagedDatabases(home).map((folder) => explained('warning', describeDamagedDatabase(folder))),
};

export const portCheck: Check = {
  name: 'port',
  async run({ home, hostStatus }) {
    // The port of a host that hangs is not another program's.
    const status = await hostStatus().catch(() => null);
    if (status === null) return [];
    if (status) return ok(`${new URL(status.url).port} is held by the host.`);
    const server = http.createServer();
    const port = await listenOnChosenPort(server, home, process.env.BELAY_PORT).finally(() => server.close());
    return ok(port ? `${port} is free.` : 'One will be picked at the first start.');
  },
};

export const hostCheck: Check = {
  name: 'host',
  async run({ home, installation, hostStatus }) {
    const status = await hostStatus();
    if (!status) return { verdict: 'absent', message: 'Not running.', fix: '`belay start` starts it.' };
    const outdated = describeOutdatedHost(home, installation);
    if (outdated) return { verdict: 'warning', message: outdated, fix: RESTART_OFFER };
    return ok(`Process ${status.pid} at ${status.url}`);
  },
};

export const keeperCheck: Check = {
  name: 'keeper',
  async run({ home, hostStatus }) {
    const status = await hostStatus().catch(() => undefined);
    if (status?.keeperOutdated) {
      const fix = 'It is replaced once no session runs. `belay quit` parks them all, to be resumed.';
      return { verdict: 'warning', message: `Process ${status.keeperPid} is outdated.`, fix };
    }
    if (status?.keeperPid) return ok(`Process ${status.keeperPid}`);
    if (status) {
      const fix = `Run \`belay restart\`. The logs are in ${home.logs}.`;
      return { verdict: 'warning', message: 'The host has no connection to it.', fix };
    }
    if (fs.existsSync(home.run) && (await keeperRuns(home))) return ok('It runs without a host, keeping any agents.');
    return { verdict: 'absent', message: 'Not running.', fix: 'It starts with the host.' };
  },
};

export const gitCheck: Check = {
  name: 'git',
  async run() {
    const result = await runProgram('git', ['version'], { env: process.env as Environment }).catch(() => undefined);
    if (result?.exitCode !== 0)
      return { verdict: 'failed', message: result?.stderr.trim() || 'It is not on PATH.', fix: 'Install git.' };
    const version = result.stdout.trim();
    if (versionAtLeast(version, OLDEST_GIT)) return ok(version);
    return {
      verdict: 'failed',
      message: `${version} cannot land or remove worktrees.`,
      fix: `Install git ${OLDEST_GIT} or later.`,
    };
  },
};

import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Environment } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { oneLine, readTextIfPresent, shellWord, withDeadline, writePrivateFile } from '../base';
import { Home } from '../home';
import { KeeperLink } from '../keeper';
import { endTree, findExecutables } from '../processes';

/** A terminal with this prefix belongs to no session, so one that a dead host left behind is removed. */
export const PROBE_PREFIX = 'probe.';

/** An rc file can test this to skip what only a person needs, such as starting tmux. */
const PROBE_VARIABLE = 'BELAY_READING_ENVIRONMENT';

function parseDump(dump: string): Environment {
  const pairs = dump.split('\0').filter((pair) => pair.includes('='));
  return Object.fromEntries(pairs.map((pair) => [pair.slice(0, pair.indexOf('=')), pair.slice(pair.indexOf('=') + 1)]));
}

/** Asks the user's shell for its environment. It runs in a real terminal, since rc files check for one. */
@singleton()
export class LoginShell {
  constructor(
    @inject(KeeperLink) private readonly keeper: KeeperLink,
    @inject(Home) private readonly home: Home,
  ) {}

  /** Rejects with an explanation for the user. */
  async read(env: Environment & { SHELL: string }, timeoutSeconds: number): Promise<Environment> {
    const [shell] = findExecutables(env.SHELL, { PATH: env.PATH });
    if (!shell) throw new Error(`Your login shell, ${env.SHELL}, was not found. Set SHELL and run \`belay restart\`.`);

    const terminal = PROBE_PREFIX + randomBytes(6).toString('hex');
    // Through a file, because rc files print banners and a terminal rewrites line ends.
    const dump = path.join(this.home.run, terminal);
    writePrivateFile(dump, '');
    // csh takes -l only as its sole argument.
    const flags = /csh$/.test(shell) ? ['-i', '-c'] : ['-l', '-i', '-c'];
    const { pid } = await this.keeper.request('spawn', {
      terminal,
      file: shell,
      args: [...flags, `/usr/bin/env -0 >> ${shellWord(dump)}`],
      cwd: fs.existsSync(os.homedir()) ? os.homedir() : '/',
      env: { ...env, [PROBE_VARIABLE]: terminal },
      size: { cols: 200, rows: 24 },
      scrollback: 0,
    });
    try {
      const ended = await this.endsWithin(terminal, timeoutSeconds * 1000);
      const variables = readTextIfPresent(dump);
      if (!ended) await endTree({ root: pid, marker: `${PROBE_VARIABLE}=${terminal}`, spare: [] }, 0);
      if (variables) return parseDump(variables);
      throw new Error(
        await this.explain(terminal, shell, ended ? 'exited early' : `did not start within ${timeoutSeconds} s`),
      );
    } finally {
      fs.rmSync(dump, { force: true });
      this.keeper.notify('remove', { terminal });
    }
  }

  private async endsWithin(terminal: string, timeoutMs: number): Promise<boolean> {
    let stop = () => {};
    const ended = new Promise<boolean>((resolve, reject) => {
      stop = this.keeper.onObserved(
        (observation) => observation.terminal === terminal && observation.exit && resolve(true),
      );
      this.keeper.request('watch', { terminal, afterSeq: 0 }).then(({ exit }) => exit && resolve(true), reject);
    });
    return withDeadline(ended, timeoutMs, () => new Error('late'))
      .catch(() => false)
      .finally(stop);
  }

  private async explain(terminal: string, shell: string, what: string): Promise<string> {
    const { text } = await this.keeper.request('text', { terminal, history: false });
    const lastLine = oneLine(text.split('\n').at(-1) ?? '');
    return (
      `Your login shell (${shell}) ${what}${lastLine && `, after printing "${lastLine}"`}, ` +
      `so variables from its start-up files may be missing. Have them skip whatever waits when ${PROBE_VARIABLE} is set, ` +
      'or raise environment.timeoutSeconds.'
    );
  }
}

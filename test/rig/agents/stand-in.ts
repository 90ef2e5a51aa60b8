import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Belay } from '../belay';
import { chatCompletions, type Dialect, type ModelServer } from '../model';
import { Agent } from './agent';

export interface StandInOptions {
  version?: string;
  /** Whether the user has already trusted the Belay's project. */
  trusted?: boolean;
}

interface Program {
  /** The file in `stand-ins`, and its name on PATH. */
  file: string;
  binary: string;
  version: string;
  tools: Dialect['tools'];
}

/** A CLI that cannot be installed, played by a program from `stand-ins`. Make it before the host starts. */
export abstract class StandIn extends Agent {
  static readonly tools = {};

  readonly asking = {};
  readonly lacks = ['fork'];

  constructor(belay: Belay, model: ModelServer, { file, binary, version, tools }: Program) {
    super(belay);
    const dialect: Dialect = { protocol: chatCompletions, tools, isInjected: () => false, purposeOf: () => 'turn' };
    const program = fileURLToPath(new URL(`../stand-ins/${file}`, import.meta.url));
    const variables = `STAND_IN_MODEL_URL=${model.urlFor(binary, dialect)} STAND_IN_VERSION=${version}`;
    const script = `#!/bin/sh\n${variables} exec node '${program}' "$@"\n`;
    belay.user.write(path.join(belay.user.bin, binary), script, { executable: true });
  }

  /** Runs one turn as another provider's agent would run this CLI, and resolves with the reports that it left. */
  async reportsFromOutside() {
    const { user, env, home, project } = this.belay;
    const spool = user.folder('another-spool');
    const around = { ...env, BELAY_SPOOL: spool, BELAY_HOOK: path.join(home, 'bin/belay-hook') };
    await promisify(execFile)('sh', ['-c', this.nestedCommand('from outside')], { cwd: project, env: around });
    return fs.readdirSync(spool);
  }

  /** Types a slash command, and resolves once it has run. */
  async command(session: { id: string }, text: string) {
    await this.submit(session, text);
    await this.belay.screenShows(session, `Ran ${text}`);
  }

  /** Closes a session, and resolves once it is back at its prompt. */
  async reopen({ id }: { id: string }) {
    await this.belay.call('sessions.close', { session: id });
    return this.belay.until(await this.belay.call('sessions.resume', { session: id }), { state: 'ready' });
  }

  /** The text of each file under one folder of the home and of the project, but for the CLI's own records. */
  protected filesIn(homeFolder: string, projectFolder: string, records: RegExp) {
    return [path.join(this.belay.user.home, homeFolder), path.join(this.belay.project, projectFolder)]
      .filter((folder) => fs.existsSync(folder))
      .flatMap((folder) =>
        fs
          .readdirSync(folder, { recursive: true, encoding: 'utf8' })
          .filter((name) => !records.test(name))
          .map((name) => path.join(folder, name)),
      )
      .filter((file) => fs.statSync(file).isFile())
      .map((file) => [file, fs.readFileSync(file, 'utf8')]);
  }
}

import fs from 'node:fs';
import path from 'node:path';
import { BelayError, messageOf, type ScriptName } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { oneLine, writePrivateFile } from '../base';
import { Locator, WorktreeRecords, type CheckoutLayout } from '../checkouts';
import { UserEnvironment } from '../environment';
import { Home } from '../home';
import { runProgram } from '../processes';
import { layoutOf } from '../projects';
import { ConfinedFolders, Enclosures } from '../sandbox';
import {
  hasProcess,
  preludeFolder,
  Sessions,
  type Card,
  type CheckoutPreparer,
  type Preparation,
  type SessionRecord,
} from '../sessions';
import { Settings } from '../settings';
import { SCRIPT_RUNNER } from './script-runner';
import { hashOfScript, scriptPath, Scripts } from './scripts';

const TEARDOWN_TIMEOUT_MS = 120_000;

interface Place {
  /** For the runner's files. */
  folder: string;
  confined: boolean;
}

/** Runs a checkout's scripts: setup in front of its first session, run in a card of its own, and teardown unseen. */
@singleton()
export class ScriptLaunches implements CheckoutPreparer {
  constructor(
    @inject(Scripts) private readonly scripts: Scripts,
    @inject(WorktreeRecords) private readonly records: WorktreeRecords,
    @inject(Locator) private readonly locator: Locator,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Settings) private readonly settings: Settings,
    @inject(ConfinedFolders) private readonly confinedFolders: ConfinedFolders,
    @inject(Enclosures) private readonly enclosures: Enclosures,
    @inject(Home) private readonly home: Home,
  ) {}

  start(): void {
    const steps = new Map<string, unknown>();
    this.sessions.onRemoved((id) => steps.delete(id));
    this.sessions.onChanged(({ id, setup }) => {
      if (setup !== (steps.get(id) ?? null)) this.noteProgress(this.sessions.get(id));
      steps.set(id, setup);
    });
    for (const record of this.sessions.all()) this.noteProgress(record);
  }

  async prepare({ id, checkout, options }: Card): Promise<Preparation> {
    if (!checkout) return { env: {}, notices: [] };
    const layout = this.locator.checkout({ path: checkout });
    const env = await this.variablesOf(layout);
    const place = { folder: preludeFolder(this.home.session(id)), confined: Boolean(options.sandbox) };
    if (options.script) return { env, notices: [], prelude: this.command(layout, 'run', place) };

    const record = this.records.find(checkout);
    if (!layout.linked || !record?.setupPending) return { env, notices: [] };
    const settingUp = (other: SessionRecord) =>
      hasProcess(other) && !other.options.script && (other.run.prelude ?? 'finished') !== 'finished';
    if (this.locator.sessionsIn(checkout).some(settingUp))
      return { env, notices: ["This worktree's setup is still running in another card."] };
    if (!place.confined && this.isConfined(layout))
      return { env, notices: ["This worktree's setup has not finished, and runs with its next confined session."] };
    if (this.scripts.find(layout, 'setup')) return { env, notices: [], prelude: this.command(layout, 'setup', place) };
    this.records.save(checkout, { ...record, setupPending: false });
    return { env, notices: [this.scripts.advice(layout, 'setup') ?? []].flat() };
  }

  /** Why the teardown cannot run, known before anything is changed. */
  teardownObstacle(layout: CheckoutLayout): string | undefined {
    if (this.scripts.find(layout, 'teardown', { confined: this.isConfined(layout) })?.approved !== false)
      return undefined;
    return `Its .belay/teardown has not been approved; \`belay worktree approve teardown\` in ${layout.checkout} shows it.`;
  }

  /** Resolves with what went wrong, if anything did. */
  async teardown(layout: CheckoutLayout): Promise<string | undefined> {
    const obstacle = this.teardownObstacle(layout);
    if (obstacle || !this.scripts.find(layout, 'teardown')) return obstacle;
    const folder = fs.mkdtempSync(path.join(this.home.run, 'teardown.'));
    try {
      const own = this.settings.get('sessions.env', { project: layout.main });
      const env = {
        ...(await this.environment.read()).env,
        ...own,
        ...(await this.variablesOf(layout)),
        BELAY_PROJECT_DIR: layout.main,
      };
      const { checkout: cwd, main: project } = layout;
      const confined = this.isConfined(layout);
      const [file, ...args] = this.command(layout, 'teardown', { folder, confined });
      const enclosure = { cwd, project, folder: cwd, ownFolder: folder, needs: { variables: Object.keys(own) } };
      const command = confined ? await this.enclosures.enclose({ file, args, env }, enclosure) : { file, args, env };
      const { exitCode, stdout, stderr } = await runProgram(command.file, command.args, {
        cwd,
        env: command.env,
        timeoutMs: TEARDOWN_TIMEOUT_MS,
      });
      return exitCode === 0
        ? undefined
        : `Its teardown script failed with status ${exitCode}: ${oneLine(stdout + stderr).slice(-300)}`;
    } catch (error) {
      return `Its teardown script failed: ${messageOf(error)}.`;
    } finally {
      fs.rmSync(folder, { recursive: true, force: true });
    }
  }

  private isConfined({ checkout }: CheckoutLayout): boolean {
    return this.confinedFolders.around(checkout).length > 0;
  }

  private async variablesOf({ checkout, linked }: CheckoutLayout): Promise<Preparation['env']> {
    const port = linked && { BELAY_WORKTREE_PORT: String((await this.records.ensure(checkout)).port) };
    return { BELAY_CHECKOUT: checkout, ...port };
  }

  private command(layout: CheckoutLayout, name: ScriptName, { folder, confined }: Place): [string, ...string[]] {
    const script = this.scripts.find(layout, name, { confined });
    if (!script) {
      const wayOut = this.scripts.advice(layout, name) ?? `Add .belay/${name}, or set scripts.${name} for the project.`;
      throw new BelayError('not_found', `There is no ${name} script. ${wayOut}`);
    }
    fs.rmSync(folder, { recursive: true, force: true });
    writePrivateFile(path.join(folder, 'runner'), SCRIPT_RUNNER);
    if (script.approved) fs.writeFileSync(path.join(folder, 'approved'), script.content);
    const file = script.source === 'setting' ? path.join(folder, 'approved') : scriptPath(layout.checkout, name);
    return ['/bin/sh', path.join(folder, 'runner'), name, file, folder];
  }

  /** The runner leaves what the user approved in its folder, so an answer given while the host was away counts too. */
  private noteProgress({ id, checkout, options, run }: SessionRecord): void {
    const layout = checkout && run.prelude ? layoutOf(checkout) : undefined;
    if (!checkout || !layout) return;
    const folder = preludeFolder(this.home.session(id));
    const approved = path.join(folder, 'approved');
    // A confined script can write here, and may have left a link or a pipe.
    if (fs.lstatSync(approved, { throwIfNoEntry: false })?.isFile())
      this.scripts.approve(layout, hashOfScript(fs.readFileSync(approved)), { confined: options.sandbox });

    const record = this.records.find(checkout);
    // A parked card may have set up an earlier worktree at the same path, so each run is counted once.
    if (run.prelude !== 'finished' || options.script || !fs.existsSync(folder)) return;
    if (record?.setupPending) this.records.save(checkout, { ...record, setupPending: false });
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

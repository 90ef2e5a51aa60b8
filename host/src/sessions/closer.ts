import fs from 'node:fs';
import { BelayError, isRunning, type Session } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Home } from '../home';
import { KeeperLink } from '../keeper';
import { endTree } from '../processes';
import { Settings } from '../settings';
import { hasProcess, type SessionRecord } from './session-record';
import { Sessions } from './sessions';
import { Supervisor } from './supervisor';
import { hasSurvivor, markerOf } from './survivors';

/** How long the keeper may take to report the end of a process that has been killed. */
const EXIT_REPORT_MS = 10_000;

/** Ends sessions' processes, and removes their cards. */
@singleton()
export class Closer {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Supervisor) private readonly supervisor: Supervisor,
    @inject(KeeperLink) private readonly keeper: KeeperLink,
    @inject(Settings) private readonly settings: Settings,
    @inject(Home) private readonly home: Home,
  ) {}

  /** An exited session is closed too, since what it started may still run. */
  close(id: string, parkedBy: NonNullable<Session['parkedBy']>): Promise<SessionRecord> {
    return this.sessions.exclusively(id, async (record) => {
      if (!hasProcess(record)) this.supervisor.endRun(id, { parkedBy });
      else this.sessions.update(id, ({ run }) => ({ run: { ...run, parkedBy } }));
      await this.endProcesses(record);
      const session = await this.sessions.until(id, (each) => !isRunning(each), AbortSignal.timeout(EXIT_REPORT_MS));
      if (isRunning(session)) {
        throw new BelayError(
          'timeout',
          `Process ${session.pid} of "${session.name}" does not end. It is parked once it has.`,
        );
      }
      return this.sessions.get(id);
    });
  }

  forget(id: string): Promise<void> {
    return this.sessions.exclusively(id, async (record) => {
      if (hasProcess(record)) throw new BelayError('wrong_state', `"${record.name}" is running. Close it first.`);
      await this.endProcesses(record);
      this.sessions.remove(id);
      await fs.promises.rm(this.home.session(id), { recursive: true, force: true });
    });
  }

  /** An agent that ignores the hang-up outlives a dead keeper, and must not work beside its successor. */
  async endSurvivor(record: SessionRecord): Promise<void> {
    if (await hasSurvivor(record)) await this.endProcesses(record);
  }

  private endProcesses(record: SessionRecord): Promise<void> {
    const tree = {
      root: hasProcess(record) ? (record.run.pid ?? undefined) : undefined,
      marker: markerOf(record),
      spare: [process.pid, this.keeper.pid ?? process.pid],
    };
    return endTree(tree, this.settings.get('sessions.closeGraceSeconds') * 1000);
  }
}

import os from 'node:os';
import { BelayError, type HostStatus } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Address } from '../access';
import { Emitter } from '../base';
import { Home, Installation } from '../home';
import { KeeperLink } from '../keeper';
import type { Handlers } from '../operations';
import { Closer, hasProcess, isInMidTurn, Sessions } from '../sessions';

/** What the CLI finds in the host's bundle, which it loads only to become the host. */
export interface HostBundle {
  /** Makes this process the host of its home, until it is stopped. */
  runHost(): Promise<HostStatus>;
  /** Does what `host.quit` does, in this process and serving nobody. Resolves with nothing when nothing runs. */
  quitWithoutHost(force: boolean): Promise<HostStatus | undefined>;
}

/** The host as a process: what it is, and the two ways to end it. */
@singleton()
export class HostLifecycle {
  private readonly stopRequested = new Emitter();
  readonly onStopRequested = this.stopRequested.listen;
  /** Read once: an upgrade changes the file, and not this process. */
  private readonly version = this.installation.version;
  private readonly build = this.installation.build;

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Closer) private readonly closer: Closer,
    @inject(KeeperLink) private readonly keeper: KeeperLink,
    @inject(Address) private readonly address: Address,
    @inject(Home) private readonly home: Home,
    @inject(Installation) private readonly installation: Installation,
  ) {}

  status(): HostStatus {
    const { version, build, address, keeper, home } = this;
    return {
      pid: process.pid,
      keeperPid: keeper.pid,
      url: address.url,
      version,
      build,
      keeperOutdated: keeper.isOutdated,
      home: home.root,
      userHome: os.homedir(),
    };
  }

  readonly handlers = {
    'host.status': () => this.status(),

    'host.stop': () => this.stopAfterReply(),

    'host.quit': async ({ force }) => {
      await this.endEverything(force);
      return this.stopAfterReply();
    },
  } satisfies Handlers;

  /** Parks every session, ends the agents that outlived an earlier keeper, and dismisses this one. */
  async endEverything(force: boolean): Promise<void> {
    const running = this.sessions.all().filter(hasProcess);
    const working = running.filter(isInMidTurn).map(({ name }) => `"${name}"`);
    if (working.length > 0 && !force) {
      throw new BelayError(
        'wrong_state',
        `Still in mid-turn: ${working.join(', ')}. Wait, or run \`belay quit --force\`.`,
      );
    }
    this.sessions.quitting = true;
    const cutOff = this.sessions.all().filter((each) => !hasProcess(each) && each.run.parkedBy === 'shutdown');
    await Promise.allSettled([
      ...running.map(({ id }) => this.closer.close(id, 'shutdown')),
      ...cutOff.map((record) => this.closer.endSurvivor(record)),
    ]);
    await this.keeper.dismiss().catch((error: unknown) => {
      this.sessions.quitting = false;
      throw error;
    });
  }

  private stopAfterReply() {
    setImmediate(() => this.stopRequested.emit());
    return {};
  }
}

import fs from 'node:fs';
import { Office } from '../relay/office';
import { Clock } from './clock';
import { SmallDisk } from './small-disk';
import { Worker } from './worker';

/** The same numbers for the same seed. When each fault lands is still up to the machine. */
function seeded(seed) {
  return (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;
}

/** A Belay on a small disk and a clock of its own, with stub agents at work. */
export class World {
  office = new Office();
  belay = this.office.belay;
  clock = new Clock(this.belay);
  /** How often each task's number has reached an agent. */
  received = new Map();

  constructor(seed) {
    this.random = seeded(seed);
    const { home, user } = this.belay;
    if (!SmallDisk.isPossible) return;
    const plugin = user.read(`${home}/plugins/stub.mjs`);
    this.disk = new SmallDisk(home);
    this.belay.dropPlugin('stub.mjs', plugin);
    // Off the small disk, so that what goes wrong while it is full is on record.
    fs.symlinkSync(user.folder('logs'), `${home}/logs`);
  }

  async start(agents) {
    await this.belay.start();
    const hired = await Promise.all(Array.from({ length: agents }, (_, at) => this.office.hire(`agent ${at}`)));
    this.workers = hired.map((colleague) => new Worker(colleague, this.received));
    // It floods its terminal, and is the subject of the writes that must not be lost.
    this.bystander = await this.office.hire('write 0');
  }

  get agents() {
    return [...this.workers.map(({ colleague }) => colleague), this.bystander];
  }

  /** After the keeper's death. */
  async resumeAll() {
    const resume = async ({ id }) => this.office.meet(await this.belay.call('sessions.resume', { session: id }));
    for (const worker of this.workers) worker.stop();
    this.workers = await Promise.all(
      this.workers.map(async ({ colleague }) => new Worker(await resume(colleague), this.received)),
    );
    this.bystander = await resume(this.bystander);
  }

  async dispose() {
    this.disk?.free();
    for (const worker of this.workers ?? []) worker.stop();
    this.belay.onDispose(() => {
      if (!this.disk) return;
      const logs = fs.realpathSync(`${this.belay.home}/logs`);
      this.disk.unmount();
      fs.symlinkSync(logs, `${this.belay.home}/logs`);
    });
    await this.belay.dispose();
  }
}

import { inject, singleton } from 'tsyringe';
import { damagedDatabases, describeOutdatedHost, Home, Installation } from '../home';
import type { Handlers } from '../operations';
import { Footprints } from './uninstall/footprints';
import { UpdateWatch } from './update/update-watch';

@singleton()
export class UpkeepFeature {
  constructor(
    @inject(UpdateWatch) private readonly updates: UpdateWatch,
    @inject(Footprints) private readonly footprints: Footprints,
    @inject(Home) private readonly home: Home,
    @inject(Installation) private readonly installation: Installation,
  ) {}

  readonly handlers = {
    'upkeep.status': () => {
      const hostOutdated = describeOutdatedHost(this.home, this.installation) !== undefined;
      // What was installed since may well be the update that was found.
      const update = hostOutdated ? null : this.updates.last;
      return { hostOutdated, damagedDatabases: damagedDatabases(this.home), update };
    },
    'updates.check': () => this.updates.check(),
    'uninstall.preview': () => this.footprints.survey(),
    'uninstall.clear': (input) => this.footprints.clear(input),
  } satisfies Handlers;

  start(): void {
    this.updates.start();
  }
}

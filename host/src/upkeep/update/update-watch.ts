import { UPKEEP_TOPIC, type Update } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { DAY_MS } from '../../base';
import { UserEnvironment } from '../../environment';
import { Installation } from '../../home';
import { LOG, type Log } from '../../log';
import { Settings } from '../../settings';
import { Topics } from '../../topics';
import { Updater } from './updater';

/** Looks for an update when asked, and daily for a user who has turned that on. */
@singleton()
export class UpdateWatch {
  last: Update | null = null;
  private checking: Promise<Update> | undefined;

  constructor(
    @inject(Installation) private readonly installation: Installation,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Settings) private readonly settings: Settings,
    @inject(Topics) private readonly topics: Topics,
    @inject(LOG) private readonly log: Log,
  ) {}

  start(): void {
    const checkIfWanted = () => {
      if (this.settings.get('updates.checkDaily'))
        this.check().catch((err: unknown) => this.log.warn({ err }, 'the check for an update failed'));
    };
    checkIfWanted();
    setInterval(checkIfWanted, DAY_MS).unref();
    this.settings.onChanged((key) => key === 'updates.checkDaily' && checkIfWanted());
  }

  check(): Promise<Update> {
    this.checking ??= this.ask().finally(() => (this.checking = undefined));
    return this.checking;
  }

  private async ask(): Promise<Update> {
    this.last = await new Updater(this.installation, await this.environment.latest()).run();
    this.topics.outdate(UPKEEP_TOPIC);
    return this.last;
  }
}

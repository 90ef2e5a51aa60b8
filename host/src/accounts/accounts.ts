import type { Account } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { UserEnvironment } from '../environment';
import { Kernel } from '../kernel';
import { isAgent, Providers } from '../providers';

export interface ProviderAccount extends Account {
  provider: string;
}

/** Every login of every provider, each with the environment under which its CLI finds it. */
@singleton()
export class Accounts {
  constructor(
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Providers) private readonly providers: Providers,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
  ) {}

  /** Also those of providers whose CLI is not installed. */
  all(): Promise<ProviderAccount[]> {
    const agents = [...this.kernel.plugins.values()].filter(isAgent);
    return Promise.all(agents.map(({ plugin }) => this.get({ provider: plugin.id })));
  }

  /** With a project, as a session of that project would have it. */
  async get({
    provider,
    project,
  }: {
    provider: string;
    profile?: string | null;
    project?: string;
  }): Promise<ProviderAccount> {
    const user = await this.environment.read();
    const { binary, version, env } = await this.providers.cli(this.providers.get(provider), { env: user.env, project });
    return { provider, profile: null, env, binary, version };
  }
}

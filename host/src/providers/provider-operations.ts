import { inject, singleton } from 'tsyringe';
import { Kernel } from '../kernel';
import type { Handlers } from '../operations';
import { Providers } from './providers';

/** Each refreshes the kernel first, so that a script sees the plugin that it has just written. */
@singleton()
export class ProviderOperations {
  constructor(
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Providers) private readonly providers: Providers,
  ) {}

  readonly handlers = {
    'providers.list': async () => {
      await this.kernel.refresh();
      return this.providers.search();
    },
    'plugins.failures': async () => {
      await this.kernel.refresh();
      return [...this.kernel.plugins.values()].flatMap(({ failures }) => [...failures.values()]);
    },
    'plugins.list': async () => {
      await this.kernel.refresh();
      return [...this.kernel.entries];
    },
  } satisfies Handlers;
}

import { BelayError, type ConfigEntry } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { UserEnvironment } from '../environment';
import { Integrations } from '../integrations';
import { Kernel } from '../kernel';
import type { Handlers } from '../operations';
import { Providers } from './providers';

/** A removal goes by Belay's record alone, so it still works once the CLI or its plugin is gone. */
@singleton()
export class IntegrationOperations {
  constructor(
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Providers) private readonly providers: Providers,
    @inject(Integrations) private readonly integrations: Integrations,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
  ) {}

  readonly handlers = {
    'integrations.preview': async ({ provider, remove }) => {
      if (remove && !this.integrations.isOnRecord(provider)) this.providers.get(provider);
      return this.integrations.preview(provider, remove ? [] : await this.entriesFor(provider));
    },
    'integrations.apply': async ({ provider, digest }) =>
      this.commit(provider, await this.entriesFor(provider), digest),
    'integrations.remove': ({ provider, digest }) => this.commit(provider, [], digest),
  } satisfies Handlers;

  private async commit(provider: string, entries: readonly ConfigEntry[], digest: string) {
    const made = this.integrations.commit(provider, entries, digest);
    await this.providers.search();
    return made;
  }

  private async entriesFor(provider: string): Promise<readonly ConfigEntry[]> {
    await this.kernel.refresh();
    const loaded = this.providers.get(provider);
    const needsNone = (version?: string) => {
      const name = [loaded.plugin.name, version].filter(Boolean).join(' ');
      return new BelayError('unsupported', `${name} needs no integration. Open a session with it as it is.`);
    };
    if (!loaded.rungs.integration) throw needsNone();
    const where = await this.environment.read();
    const { binary, version, env } = await this.providers.cli(loaded, where);
    if (!binary) throw new BelayError('binary_missing', this.providers.whyMissing(loaded, where));
    const entries = await this.integrations.entriesFor(loaded, { binary, version, env });
    if (entries.length === 0) throw needsNone(version);
    return entries;
  }
}

import { versionAtLeast, type Provider } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Kernel } from '../kernel';
import { Providers } from '../providers';
import { Settings } from '../settings';
import { explained, ok, type Check, type Examined, type Outcome } from './check';

/** A failure older than this says little about the CLI that is installed now. */
const LATELY_MS = 60 * 60 * 1000;

function judgeCopies({ id, path, version, problem, otherCopies }: Provider): Outcome {
  const describe = (copy: Pick<Provider, 'path' | 'version'>) => [copy.version, copy.path].filter(Boolean).join(' at ');
  const others = otherCopies.length > 0 ? ` Also on PATH: ${otherCopies.map(describe).join(', ')}.` : '';
  if (problem) {
    const outcome = explained('failed', problem);
    return { ...outcome, message: outcome.message + others };
  }
  const message = describe({ path, version }) + (others && `.${others}`);
  const newer = otherCopies.find((copy) => version && copy.version && !versionAtLeast(version, copy.version));
  if (!newer) return ok(message);
  return { verdict: 'warning', message, fix: `For the newer one: belay config set providers.${id}.path ${newer.path}` };
}

/** Loads the plugins in this process. A running host says which CLIs it finds; otherwise this shell's PATH does. */
@singleton()
export class PluginChecks {
  constructor(
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Providers) private readonly providers: Providers,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  readonly checks: readonly Check[] = [
    { name: 'plugins', run: () => this.loads() },
    { name: 'providers', run: (examined) => this.clis(examined) },
  ];

  private async loads(): Promise<Outcome[]> {
    await this.kernel.refresh();
    const failures = this.kernel.entries.flatMap(({ id, path, error }): Outcome[] =>
      error ? [{ name: `plugin ${id}`, verdict: 'failed', message: error, fix: `Mend or remove ${path}.` }] : [],
    );
    return [ok(`Loaded: ${[...this.kernel.plugins.keys()].join(', ')}.`), ...failures];
  }

  private async clis({ hostStatus, call }: Examined): Promise<Outcome[]> {
    await this.kernel.refresh();
    const isServed = await hostStatus().catch(() => undefined);
    const providers = await (isServed ? call('providers.list', {}) : this.providers.search());
    return providers.map((provider) => ({
      name: `provider ${provider.id}`,
      ...(provider.path ? judgeCopies(provider) : this.judgeMissing(provider)),
    }));
  }

  private judgeMissing({ id }: Provider): Outcome {
    const isConfigured = this.settings.get('providers.*.path', { name: id });
    return explained(
      isConfigured ? 'failed' : 'absent',
      this.providers.whyMissing(this.providers.get(id), { env: {} }),
    );
  }
}

/** Only a running host knows these. */
export const readingsCheck: Check = {
  name: 'readings',
  async run({ hostStatus, call }) {
    if (!(await hostStatus().catch(() => undefined))) return [];
    const failures = (await call('plugins.failures', {})).filter(({ lastAt }) => Date.now() - lastAt < LATELY_MS);
    if (failures.length === 0) return ok('No plugin has failed in the last hour.');
    return failures.map(({ plugin, hook, count, message }) => ({
      name: `readings ${plugin}`,
      verdict: 'warning',
      message: `${hook} failed ${count === 1 ? 'once' : `${count} times`}, last with: ${message}`,
      fix: 'Update the plugin, whose CLI may have changed. `belay explain` shows what a session lost.',
    }));
  },
};

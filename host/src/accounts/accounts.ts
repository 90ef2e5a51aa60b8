import { BelayError, type Account, type Environment, type InstalledCli, type ProfileLayout } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { UserEnvironment, without } from '../environment';
import { Home } from '../home';
import { Kernel } from '../kernel';
import { LOG, type Log } from '../log';
import { isAgent, Providers } from '../providers';
import { layOut } from './lay-out';
import { Profiles, type Profile } from './profiles';

export interface AccountKey {
  provider: string;
  /** A profile's id. Without one, the default account. */
  profile?: string | null;
}

export interface ProviderAccount extends Account {
  provider: string;
}

/** One text for each account, to keep things by. */
export const keyOf = ({ provider, profile }: AccountKey) => `${provider}/${profile ?? ''}`;

/** One report after another must not each wait for the login shell. */
const SCAN_ENVIRONMENT_MS = 60_000;

const applied = (env: Environment, layout: ProfileLayout) => ({ ...without(env, layout.drops ?? []), ...layout.env });

/** Every login of every provider, each with the environment under which its CLI finds it. */
@singleton()
export class Accounts {
  constructor(
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Providers) private readonly providers: Providers,
    @inject(Profiles) private readonly profiles: Profiles,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Home) private readonly home: Home,
    @inject(LOG) private readonly log: Log,
  ) {}

  /** All that may hold conversations: also removed profiles, and providers whose CLI is not installed. */
  async all(): Promise<ProviderAccount[]> {
    const agents = [...this.kernel.plugins.values()].filter(isAgent);
    const env = await this.environment.latest(SCAN_ENVIRONMENT_MS);
    const accounts = await Promise.all(agents.map(({ plugin }) => this.defaultOf(plugin.id, env)));
    for (const profile of this.profiles.all()) {
      const own = accounts.find(({ provider }) => provider === profile.provider);
      try {
        if (own) accounts.push(await this.inProfile(own, profile));
      } catch (err) {
        this.log.warn({ err, profile: profile.id }, 'a profile is left out');
      }
    }
    return accounts;
  }

  /** With a project, as a session of that project would have it. It writes nothing. */
  async get({ provider, profile: id, project }: AccountKey & { project?: string }): Promise<ProviderAccount> {
    const own = await this.defaultOf(provider, (await this.environment.read()).env, project);
    if (!id) return own;
    const profile = this.profiles.find(id);
    if (profile?.provider !== provider) throw new BelayError('not_found', `${provider} has no profile ${id}.`);
    return this.inProfile(own, profile);
  }

  /** The CLI under one account, ready to run. */
  async cli({ provider, profile: id, project }: AccountKey & { project?: string }): Promise<InstalledCli> {
    const { binary, version, env } = await this.get({ provider, project });
    if (!binary) {
      const loaded = this.providers.get(provider);
      const why = this.providers.whyMissing(loaded, { env, project });
      throw new BelayError('binary_missing', `Cannot run ${loaded.plugin.name}: ${why}`);
    }
    const profile = id ? this.profiles.resolve(provider, id) : null;
    return { binary, version, env: profile ? await this.enter(profile, env) : env };
  }

  /** Brings a profile's folder up to date, and turns the default account's environment into the profile's. */
  async enter(profile: Profile, defaultEnv: Environment): Promise<Environment> {
    const layout = await this.layoutOf(profile, defaultEnv);
    await layOut(this.home.profile(profile.id), layout);
    return applied(defaultEnv, layout);
  }

  async layoutOf({ id, provider }: Profile, env: Environment): Promise<ProfileLayout> {
    const layout = await this.kernel.hooks.profile.layout
      .get(provider)
      ?.promise({ folder: this.home.profile(id), env });
    if (!layout) throw new BelayError('unsupported', this.whyNoProfiles(provider) ?? `${provider} has no profiles.`);
    return layout;
  }

  /** Nothing where a provider can have profiles. */
  whyNoProfiles(provider: string): string | undefined {
    const { plugin, rungs } = this.providers.get(provider);
    if (rungs.profile && (rungs.profile.platforms?.includes(process.platform) ?? true)) return undefined;
    const where = rungs.profile ? ' on this system' : '';
    return `${plugin.name} has one account${where}. ${plugin.notes?.profile ?? 'Its plugin offers no profiles.'}`;
  }

  private async defaultOf(provider: string, userEnv: Environment, project?: string): Promise<ProviderAccount> {
    const { binary, version, env } = await this.providers.cli(this.providers.get(provider), { env: userEnv, project });
    return { provider, profile: null, env, binary, version };
  }

  private async inProfile(own: ProviderAccount, profile: Profile): Promise<ProviderAccount> {
    return { ...own, profile: profile.id, env: applied(own.env, await this.layoutOf(profile, own.env)) };
  }
}

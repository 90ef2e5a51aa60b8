import fs from 'node:fs/promises';
import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Accounts, deleteLogin, Identities, Profiles, type AccountKey, type Profile } from '../accounts';
import { UserEnvironment } from '../environment';
import { Home } from '../home';
import { Projects } from '../projects';
import { isAgent, Providers } from '../providers';
import { Quotas } from '../quota';
import { hasProcess, Sessions, type SessionRecord } from '../sessions';
import { Settings } from '../settings';

const profileInUse = ({ options, facets }: SessionRecord) => facets?.login?.profile ?? options.profile;

/** Adds, renames and removes profiles. */
@singleton()
export class ProfileEditor {
  constructor(
    @inject(Profiles) private readonly profiles: Profiles,
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Identities) private readonly identities: Identities,
    @inject(Quotas) private readonly quotas: Quotas,
    @inject(Providers) private readonly providers: Providers,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Projects) private readonly projects: Projects,
    @inject(Settings) private readonly settings: Settings,
    @inject(Home) private readonly home: Home,
  ) {}

  async add(name: string, given: string | undefined): Promise<AccountKey> {
    const loaded = given ? this.providers.get(given) : this.providers.default(await this.environment.read());
    const provider = loaded.plugin.id;
    if (!isAgent(loaded)) throw new BelayError('unsupported', 'Only an agent has profiles. Name one with --provider.');
    const whyNot = this.accounts.whyNoProfiles(provider);
    if (whyNot) throw new BelayError('unsupported', whyNot);

    const profile = this.profiles.draft(provider, name);
    const account = { provider, profile: profile.id };
    try {
      const own = await this.accounts.cli({ provider });
      const env = await this.accounts.enter(profile, own.env);
      const { email } = await this.identities.ask(account, { ...own, env });
      // Logging in to such a profile would log the default account out.
      if (email && email === (await this.identities.ask({ provider }, own)).email) {
        const why = `a new profile is logged in as ${email} already, as from a keyring that all of them would share`;
        throw new BelayError('unsupported', `${loaded.plugin.name} cannot keep accounts apart here: ${why}.`);
      }
      this.profiles.save(profile);
      return account;
    } catch (error) {
      if (!this.profiles.find(profile.id)) await fs.rm(this.home.profile(profile.id), { recursive: true, force: true });
      throw error;
    }
  }

  rename(account: AccountKey, name: string): void {
    const profile = this.profileOf(account, 'renamed');
    this.profiles.save({ ...profile, name });
    const key = `providers.${profile.provider}.profile`;
    for (const project of [undefined, ...this.projects.list().map(({ path }) => path)]) {
      const { value, source } = this.settings.entry(key, project);
      const namesIt = String(value).toLowerCase() === profile.name.toLowerCase();
      if (namesIt && source === (project ? 'project' : 'global')) this.settings.set(key, name, project);
    }
  }

  /** A setting that names the profile stays, so that its project refuses to start rather than use another account. */
  async remove(account: AccountKey): Promise<Profile> {
    const { env } = await this.accounts.get({ provider: account.provider });
    const profile = this.profileOf(account, 'removed');
    const layout = await this.accounts.layoutOf(profile, env);
    const running = this.sessions.all().filter((each) => hasProcess(each) && profileInUse(each) === profile.id);
    if (running.length > 0) {
      const names = running.map(({ name }) => `"${name}"`).join(', ');
      throw new BelayError(
        'wrong_state',
        `The profile "${profile.name}" is in use by ${names}. Close or move them first.`,
      );
    }
    this.profiles.save({ ...profile, removed: true });
    this.quotas.forget(account);
    await deleteLogin(this.home.profile(profile.id), layout);
    return profile;
  }

  private profileOf({ profile: id }: AccountKey, what: string): Profile {
    const profile = this.profiles.find(id);
    if (!profile) throw new BelayError('invalid_input', `The default account is the CLI's own, and cannot be ${what}.`);
    return profile;
  }
}

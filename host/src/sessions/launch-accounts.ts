import { BelayError, DEFAULT_PROFILE, type Environment, type InstalledCli, type Preset } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Accounts, Identities, Profiles, type Profile } from '../accounts';
import { refusalToSession } from '../base';
import { without } from '../environment';
import type { Card } from './session-record';

interface Choice {
  provider: string;
  project: string;
  /** A profile's name or id. */
  asked?: string;
  /** The session whose token asks. */
  opener?: Card;
}

/** Which account a session runs in. One that cannot be used is refused by name, and no other takes its place. */
@singleton()
export class LaunchAccounts {
  constructor(
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Profiles) private readonly profiles: Profiles,
    @inject(Identities) private readonly identities: Identities,
  ) {}

  /** The id of a new session's profile. An agent that opens one of its own kind in its project stays in its account. */
  choose({ provider, project, asked, opener }: Choice): string | undefined {
    if (opener && asked !== undefined) throw refusalToSession('choose a profile');
    if (opener?.provider === provider && opener.project === project) return opener.options.profile;
    if (asked === undefined) return this.profiles.preferred(provider, project)?.id;
    const whyNot = asked !== DEFAULT_PROFILE && this.accounts.whyNoProfiles(provider);
    if (whyNot) throw new BelayError('unsupported', `${whyNot} Leave out the profile "${asked}".`);
    return this.profiles.resolve(provider, asked)?.id;
  }

  /** For a card that takes over another's options. A conversation stays in its account, and a change of provider leaves it. */
  inherit({ provider, project, options }: Pick<Card, 'provider' | 'project' | 'options'>, keepsConversation: boolean) {
    const staysIn = options.profile ? this.profiles.find(options.profile)?.provider === provider : keepsConversation;
    return staysIn ? options.profile : this.choose({ provider, project });
  }

  /** The environment that a card's process starts from. `defaultEnv` comes with it where that is a profile's. */
  async environmentOf(
    { options, facets, project }: Pick<Card, 'options' | 'facets' | 'project'>,
    { provider, cli, preset }: { provider: string; cli: InstalledCli; preset?: Preset },
  ): Promise<{ env: Environment; defaultEnv?: Environment }> {
    if (facets?.login) return { env: (await this.accounts.cli({ ...facets.login, project })).env };
    const profile = options.profile ? this.profiles.resolve(provider, options.profile) : null;
    if (!profile) return { env: cli.env };

    await this.checkPreset(profile, preset, cli.env);
    const env = await this.accounts.enter(profile, cli.env);
    await this.identities.requireLogin({ provider, profile: profile.id }, { ...cli, env });
    return { env, defaultEnv: cli.env };
  }

  /** A preset's key goes with the preset's endpoint, which would otherwise be sent the profile's login. */
  private async checkPreset(profile: Profile, preset: Preset | undefined, defaultEnv: Environment): Promise<void> {
    const { env, drops = [] } = await this.accounts.layoutOf(profile, defaultEnv);
    const kept = without(preset?.env ?? {}, [...drops, ...Object.keys(env)]);
    const clash = Object.keys(preset?.env ?? {}).find((name) => !(name in kept));
    if (!clash) return;
    throw new BelayError(
      'invalid_input',
      `The preset sets ${clash}, which would override the login of the profile "${profile.name}". ` +
        `Choose the profile "${DEFAULT_PROFILE}", or leave out the preset.`,
    );
  }
}

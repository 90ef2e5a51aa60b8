import { BelayError, DEFAULT_PROFILE, profileWords } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter, shortId } from '../base';
import { Settings } from '../settings';
import { DATABASE, type Database } from '../store';

export const PROFILES_TABLE = `CREATE TABLE profiles (
  id TEXT PRIMARY KEY,
  provider TEXT NOT NULL,
  name TEXT NOT NULL COLLATE NOCASE,
  removed INTEGER NOT NULL DEFAULT 0, -- the row stays, so that the conversations in its folder are still found
  UNIQUE (provider, name)
) STRICT`;

export interface Profile {
  id: string;
  provider: string;
  name: string;
  removed: boolean;
}

const isSameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
const goesBy = (reference: string) => (profile: Profile) =>
  profile.id === reference || isSameName(profile.name, reference);

/** The accounts that the user has added beside each provider's default one. */
@singleton()
export class Profiles {
  private readonly changed = new Emitter();
  readonly onChanged = this.changed.listen;

  constructor(
    @inject(DATABASE) private readonly database: Database,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  /** Oldest first, with those that were removed. */
  all(): Profile[] {
    return this.database
      .prepare<[], Omit<Profile, 'removed'> & { removed: number }>('SELECT * FROM profiles ORDER BY rowid')
      .all()
      .map((row) => ({ ...row, removed: row.removed === 1 }));
  }

  /** Those that can be used. */
  of(provider: string): Profile[] {
    return this.all().filter((profile) => profile.provider === provider && !profile.removed);
  }

  find(id: string | null | undefined): Profile | undefined {
    return this.all().find((profile) => profile.id === id);
  }

  nameOf(id: string | null | undefined): string {
    return id ? (this.find(id)?.name ?? id) : DEFAULT_PROFILE;
  }

  /** A profile by its name or id, or null for the default account. It never stands in one for another. */
  resolve(provider: string, reference: string, origin = ''): Profile | null {
    if (isSameName(reference, DEFAULT_PROFILE)) return null;
    const profile = this.all().find((each) => each.provider === provider && goesBy(reference)(each));
    if (profile && !profile.removed) return profile;
    const choices = [DEFAULT_PROFILE, ...this.of(provider).map(({ name }) => name)].join(', ');
    const message = profile
      ? `The profile "${profile.name}"${origin} was removed. \`belay profile add ${profileWords(profile)}\` brings it back; or choose`
      : `There is no profile "${reference}"${origin} for ${provider}. Choose`;
    throw new BelayError('not_found', `${message} one of: ${choices}.`);
  }

  /** For a command that may leave out the provider. */
  providerOf(reference: string): string {
    const known = this.all().filter(({ removed }) => !removed);
    const [only, ...others] = known.filter(goesBy(reference)).map(({ provider }) => provider);
    if (only && others.length === 0) return only;
    if (only || isSameName(reference, DEFAULT_PROFILE)) {
      const choices = only ? `, one of: ${[only, ...others].join(', ')}` : '';
      throw new BelayError('ambiguous', `Several providers have an account "${reference}". Add --provider${choices}.`);
    }
    const names = known.map(({ name, provider }) => `${name} (${provider})`).join(', ');
    const wayOut = names ? `There are: ${names}.` : '`belay profile add` makes one.';
    throw new BelayError('not_found', `There is no profile "${reference}". ${wayOut}`);
  }

  /** The one that a new session in this project gets. */
  preferred(provider: string, project: string): Profile | null {
    const name = this.settings.get('providers.*.profile', { project, name: provider });
    return this.resolve(provider, name || DEFAULT_PROFILE, `, which providers.${provider}.profile names,`);
  }

  /** What `save` is to store for a new name: a new profile, or the removed one that had that name. */
  draft(provider: string, name: string): Profile {
    const holder = this.holderOf(provider, name);
    if (holder && !holder.removed) throw this.taken(holder);
    return { id: holder?.id ?? shortId(), provider, name, removed: false };
  }

  save(profile: Profile): Profile {
    const holder = this.holderOf(profile.provider, profile.name);
    if (holder && holder.id !== profile.id) throw this.taken(holder);
    this.database
      .prepare(
        `INSERT INTO profiles VALUES (:id, :provider, :name, :removed)
         ON CONFLICT (id) DO UPDATE SET name = excluded.name, removed = excluded.removed`,
      )
      .run({ ...profile, removed: Number(profile.removed) });
    this.changed.emit();
    return profile;
  }

  private holderOf(provider: string, name: string): Profile | undefined {
    if (isSameName(name, DEFAULT_PROFILE))
      throw new BelayError('invalid_input', `"${name}" stands for the CLI's own account. Choose another name.`);
    return this.all().find((each) => each.provider === provider && goesBy(name)(each));
  }

  private taken({ provider, name, removed }: Profile): BelayError {
    const which = removed ? 'a removed profile, with its conversations,' : 'a profile';
    return new BelayError('conflict', `${provider} already has ${which} named "${name}". Choose another name.`);
  }
}

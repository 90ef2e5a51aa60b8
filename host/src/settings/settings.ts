import {
  BelayError,
  type Preferences,
  type Preset,
  type SettingEntry,
  type SettingPattern,
  type SettingValue,
} from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter } from '../base';
import { DATABASE, type Database, type Migration } from '../store';
import { definitionOf, findDefinition, fixedKeys, parseValue } from './setting-keys';

export const settingsMigration: Migration = {
  version: 3,
  sql: `CREATE TABLE settings (
          project TEXT NOT NULL, -- empty for a global value
          key TEXT NOT NULL,
          value TEXT NOT NULL,
          PRIMARY KEY (project, key)
        ) STRICT`,
};

const GLOBAL = '';

const isMap = (value: unknown): value is object => typeof value === 'object' && value !== null && !Array.isArray(value);

/** A project's value replaces the global one, which replaces the default. Maps, such as variables, are merged. */
@singleton()
export class Settings {
  private readonly changed = new Emitter<string>();
  /** Gives the key. */
  readonly onChanged = this.changed.listen;

  constructor(@inject(DATABASE) private readonly database: Database) {}

  /** `name` stands in for the pattern's `*`. */
  get<Pattern extends SettingPattern>(
    pattern: Pattern,
    where: { project?: string; name?: string } = {},
  ): SettingValue<Pattern> {
    return this.entry(pattern.replace('*', where.name ?? ''), where.project).value as SettingValue<Pattern>;
  }

  preferences(): Preferences {
    return Object.fromEntries(fixedKeys.map((key) => [key, this.entry(key).value])) as Preferences;
  }

  presets(): Record<string, Preset> {
    const entries = this.list().filter(({ key, value }) => key.startsWith('presets.') && value);
    return Object.fromEntries(entries.map(({ key, value }) => [key.slice('presets.'.length), value as Preset]));
  }

  preset(name: string): Preset {
    const presets = this.presets();
    const preset = Object.hasOwn(presets, name) ? presets[name] : undefined;
    if (preset) return preset;
    const known = Object.keys(presets).join(', ');
    const wayOut = known
      ? `Choose one of: ${known}`
      : `Save one with \`belay config set presets.NAME '{"provider":"ID"}'\``;
    throw new BelayError('not_found', `There is no preset "${name}". ${wayOut}.`);
  }

  entry(key: string, project?: string): SettingEntry {
    const { description, fallback } = definitionOf(key);
    const global = this.stored(key, GLOBAL);
    const own = project === undefined ? undefined : this.stored(key, project);
    if (own !== undefined) {
      return { key, value: isMap(global) && isMap(own) ? { ...global, ...own } : own, source: 'project', description };
    }
    return { key, value: global ?? fallback, source: global === undefined ? 'default' : 'global', description };
  }

  list(project?: string): SettingEntry[] {
    const storedKeys = this.database
      .prepare<[string, string], string>('SELECT DISTINCT key FROM settings WHERE project IN (?, ?) ORDER BY key')
      .pluck()
      .all(GLOBAL, project ?? GLOBAL);
    return [...new Set([...fixedKeys, ...storedKeys.filter(findDefinition)])].map((key) => this.entry(key, project));
  }

  set(key: string, value: unknown, project?: string): void {
    if (project !== undefined && !definitionOf(key).perProject) {
      throw new BelayError('invalid_input', `${key} is the same in every project. Set it without a project.`);
    }
    this.database
      .prepare('INSERT OR REPLACE INTO settings VALUES (?, ?, ?)')
      .run(project ?? GLOBAL, key, JSON.stringify(parseValue(key, value)));
    this.changed.emit(key);
  }

  unset(key: string, project?: string): void {
    this.database.prepare('DELETE FROM settings WHERE project = ? AND key = ?').run(project ?? GLOBAL, key);
    this.changed.emit(key);
  }

  private stored(key: string, project: string): unknown {
    const json = this.database
      .prepare<[string, string], string>('SELECT value FROM settings WHERE project = ? AND key = ?')
      .pluck()
      .get(project, key);
    return json === undefined ? undefined : JSON.parse(json);
  }
}

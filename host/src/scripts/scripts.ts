import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { BelayError, type Script, type ScriptName } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { shellWord } from '../base';
import type { CheckoutLayout } from '../checkouts';
import { Projects } from '../projects';
import { Settings } from '../settings';
import { DATABASE, type Database, type Migration } from '../store';
import { suggestScript } from './suggestions';

export const scriptsMigration: Migration = {
  version: 6,
  sql: `CREATE TABLE approved_scripts (
          repository TEXT NOT NULL, -- its common git folder
          hash TEXT NOT NULL,
          PRIMARY KEY (repository, hash)
        ) STRICT`,
};

/** More than anyone reads before they approve. */
const MAX_SCRIPT_BYTES = 256 * 1024;

export const hashOfScript = (content: Buffer | string) => createHash('sha256').update(content).digest('hex');
export const scriptPath = (checkout: string, name: ScriptName) => path.join(checkout, '.belay', name);

/** A confined card can claim any approval, so one that comes from there holds only for confined runs. */
const keyOf = (hash: string, confined: boolean) => (confined ? `confined:${hash}` : hash);

/** A checkout's scripts. The user's own setting wins; the repository's file needs approval for each content. */
@singleton()
export class Scripts {
  constructor(
    @inject(DATABASE) private readonly database: Database,
    @inject(Settings) private readonly settings: Settings,
    @inject(Projects) private readonly projects: Projects,
  ) {}

  find(
    layout: CheckoutLayout,
    name: ScriptName,
    { confined = false } = {},
  ): (Script & { content: Buffer }) | undefined {
    const { checkout, commonDir } = layout;
    const own = this.settings.get(`scripts.${name}`, { project: this.projects.rootOf(checkout) });
    if (own)
      return { source: 'setting', text: own, content: Buffer.from(own), hash: hashOfScript(own), approved: true };

    const file = scriptPath(checkout, name);
    const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
    if (!stats?.isFile()) return undefined;
    if (stats.size > MAX_SCRIPT_BYTES)
      throw new BelayError('too_large', `${file} is larger than 256 KB. Have it call another file.`);
    const content = fs.readFileSync(file);
    const hash = hashOfScript(content);
    const approved = this.database
      .prepare('SELECT 1 FROM approved_scripts WHERE repository = ? AND hash IN (?, ?)')
      .get(commonDir, hash, keyOf(hash, confined));
    return { source: 'repository', text: content.toString(), content, hash, approved: approved !== undefined };
  }

  approve({ commonDir }: Pick<CheckoutLayout, 'commonDir'>, hash: string, { confined = false } = {}): void {
    this.database.prepare('INSERT OR IGNORE INTO approved_scripts VALUES (?, ?)').run(commonDir, keyOf(hash, confined));
  }

  /** How to get a script that is missing, where the lockfile points to one. */
  advice({ checkout, main }: CheckoutLayout, name: ScriptName): string | undefined {
    const suggestion = suggestScript(checkout, name);
    const command =
      suggestion && `belay config set scripts.${name} ${shellWord(suggestion)} --project ${shellWord(main)}`;
    return command && `This project has no ${name} script, and its lockfile suggests one. To use it: ${command}`;
  }
}

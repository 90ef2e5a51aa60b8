import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BelayError, type GrantKind, type SandboxNeeds } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { isWithin, writePrivateFile } from '../base';
import { Git } from '../git';
import { Home, Installation } from '../home';
import { layoutOf, Projects, type Layout } from '../projects';
import type { Command } from '../sessions';
import { Settings } from '../settings';
import { checkoutRules, checkoutsOf } from './checkout-rules';
import { ConfinedFolders } from './confined-folders';
import { arrange, hidden, type Rule } from './confinement';
import { gitConfigText, readGitSettings } from './git-settings';
import { Grants } from './grants';
import { KeptLinks } from './kept-links';
import { PrivateFiles } from './private-files';
import { probe } from './probe';
import { provideFor } from './provider-rules';
import { Reach, trailOf } from './real-paths';
import { systemRules, toolchainRules } from './toolchain-rules';
import { allowedVariables, CERTIFICATE_VARIABLES } from './variables';

/** A session of root's owns these, and so could read them. */
const SYSTEM_SECRETS = ['/etc/shadow', '/etc/shadow-', '/etc/gshadow', '/etc/gshadow-', '/etc/ssl/private'];
const SCRATCH = ['/tmp', '/var/tmp'];

export interface Enclosure {
  cwd: string;
  /** What it may change: its checkout, or its folder where that lies in none. */
  folder: string;
  project: string;
  /** Its own folder in Belay's home, which it may read. */
  ownFolder: string;
  /** Further folders in Belay's home that it may read. They are made now, since one made later would not show. */
  inboxes?: readonly string[];
  /** The folders in its own that it may write to. The host follows no link in them. */
  outboxes?: readonly string[];
  /** Programs that it runs, beside those on PATH. */
  programs?: readonly string[];
  needs?: SandboxNeeds;
}

export interface Enclosed extends Command {
  notices: string[];
  grants: GrantKind[];
}

export function gitAccessIn(layout: Layout | undefined) {
  if (!layout?.checkout) return 'none';
  return layout.linked ? 'commits' : 'readOnly';
}

/** Works out what a command may reach, readies its files, and gives the command that runs it confined. */
@singleton()
export class Enclosures {
  constructor(
    @inject(ConfinedFolders) private readonly folders: ConfinedFolders,
    @inject(KeptLinks) private readonly keptLinks: KeptLinks,
    @inject(Grants) private readonly grants: Grants,
    @inject(Projects) private readonly projects: Projects,
    @inject(Settings) private readonly settings: Settings,
    @inject(Git) private readonly git: Git,
    @inject(Home) private readonly home: Home,
    @inject(Installation) private readonly installation: Installation,
  ) {}

  async enclose({ file, args, env }: Command, enclosure: Enclosure): Promise<Enclosed> {
    const { cwd, folder, project, ownFolder, programs = [], needs = {} } = enclosure;
    const usersHome = env.HOME ?? os.homedir();
    const home = trailOf(usersHome);
    const layout = layoutOf(folder);
    if (!home || isWithin(folder, home.real) || (layout && !layout.checkout)) {
      const what = layout && !layout.checkout ? 'is a bare repository' : 'holds your whole home';
      const message = `Cannot confine a session to ${folder}, which ${what}. Open it in a project's folder or a worktree.`;
      throw new BelayError('invalid_input', message);
    }
    const reach = new Reach(folder);
    const [{ backend, program }, git, granted] = await Promise.all([
      probe(env),
      readGitSettings(this.git, folder, env),
      this.grants.give(project, env, reach),
    ]);

    const own = new PrivateFiles(this.home, folder);
    this.keptLinks.restore();
    const provided = provideFor(needs, { reach, own, usersHome });
    const grantedRules = granted.flatMap(({ rules = [] }) => rules);
    const readable = [...git.lists, ...CERTIFICATE_VARIABLES.flatMap((name) => env[name] || [])];
    const rules = arrange([
      ...SCRATCH.map((scratch): Rule => ({ path: trailOf(scratch)?.real ?? scratch, access: 'scratch' })),
      ...systemRules(),
      ...toolchainRules(reach, env, [process.execPath, file, ...programs]),
      ...readable.flatMap((each) => reach.rules(each)),
      ...this.othersRules(folder, layout, grantedRules),
      ...grantedRules,
      ...provided.rules,
      ...checkoutRules(folder, layout, git),
      ...this.belaysRules(enclosure, reach),
      ...home.links,
      { path: home.real, access: 'private', source: own.home },
    ]);

    const gitConfig = path.join(ownFolder, 'gitconfig');
    writePrivateFile(gitConfig, gitConfigText([...git.carried, ...granted.flatMap(({ git = [] }) => git)]));
    const variables = {
      ...allowedVariables(env, [...(needs.variables ?? []), ...this.settings.get('sandbox.variables', { project })]),
      ...Object.fromEntries(granted.flatMap((grant) => Object.entries(grant.env ?? {}))),
      GIT_CONFIG_SYSTEM: gitConfig,
      BELAY_SANDBOX: gitAccessIn(layout),
    };
    const confinement = backend.prepare({ rules, home: home.real, cwd, env: variables }, own);
    this.folders.add({ path: folder, gitDir: layout?.gitDir ?? null });
    this.keptLinks.keep(provided.links);
    return {
      ...backend.command(program, confinement, [file, ...args]),
      notices: granted.flatMap(({ notice }) => notice ?? []),
      grants: [...new Set(granted.flatMap(({ kind }) => kind ?? []))],
    };
  }

  /** What is out of reach even where it lies in a folder that is not, as a project under `/opt` does. */
  private othersRules(folder: string, layout: Layout | undefined, granted: readonly Rule[]): Rule[] {
    const projects = this.projects.list().flatMap(({ path }) => (isWithin(folder, path) ? [] : path));
    return [...SYSTEM_SECRETS, ...projects, ...(layout ? checkoutsOf(layout) : [])]
      .flatMap((each) => trailOf(each)?.real ?? [])
      .filter((real) => real !== '/' && !SCRATCH.includes(real) && !granted.some((rule) => isWithin(rule.path, real)))
      .map(hidden);
  }

  private belaysRules({ ownFolder, inboxes = [], outboxes = [] }: Enclosure, reach: Reach): Rule[] {
    const { root, bin } = this.installation;
    const program = [bin, ...['dist', 'package.json', 'host/package.json'].map((name) => path.join(root, name))];
    for (const box of [...inboxes, ...outboxes]) fs.mkdirSync(box, { recursive: true, mode: 0o700 });
    // Belay's home may lie in the checkout, and is guarded there too.
    const anywhere = (file: string, access: 'hidden' | 'readOnly' | 'writable'): Rule[] => {
      const trail = trailOf(file);
      return trail ? [...trail.links, { path: trail.real, access }] : [];
    };
    return [
      ...program.flatMap((each) => reach.rules(each)),
      ...anywhere(this.home.root, 'hidden'),
      ...[this.home.bin, ownFolder, ...inboxes].flatMap((each) => anywhere(each, 'readOnly')),
      ...outboxes.flatMap((each) => anywhere(each, 'writable')),
    ];
  }
}

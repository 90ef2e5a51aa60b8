import path from 'node:path';
import { BelayError, type Environment, type Grant, type GrantKind } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { expandHome, isWithin } from '../base';
import { Home } from '../home';
import { findExecutables, runProgram } from '../processes';
import { Settings } from '../settings';
import type { Rule } from './confinement';
import type { GitSetting } from './git-settings';
import { trailOf, type Reach } from './real-paths';

/** It reads the token from the environment, so that no file or argument holds it. */
const TOKEN_HELPER = '!f() { echo username=x-access-token; echo "password=$GH_TOKEN"; }; f';

/** What one grant adds to a confinement. One that has nothing to give has only a notice. */
export interface Granted {
  kind?: GrantKind;
  rules?: Rule[];
  env?: Environment;
  git?: GitSetting[];
  notice?: string;
}

/** Empty where the program is missing or fails. */
async function outputOf(command: string, args: readonly string[], env: Environment): Promise<string> {
  const [file] = findExecutables(command, { PATH: env.PATH });
  const result = file ? await runProgram(file, args, { env, cwd: '/' }).catch(() => undefined) : undefined;
  return result?.exitCode === 0 ? result.stdout.trim() : '';
}

/** What the user lets a project's confined sessions have beyond their checkout. */
@singleton()
export class Grants {
  constructor(
    @inject(Settings) private readonly settings: Settings,
    @inject(Home) private readonly home: Home,
  ) {}

  /** The keys are listed even while the grant is off, so that the user knows them beforehand. */
  async describe(project: string, env: Environment): Promise<Grant[]> {
    const keys = env.SSH_AUTH_SOCK ? await outputOf('ssh-add', ['-l'], env) : '';
    const paths = (kind: 'readPaths' | 'writePaths'): Grant => {
      const items = this.settings.get(`sandbox.${kind}`, { project });
      return { kind, on: items.length > 0, items };
    };
    return [
      { kind: 'sshAgent', on: this.settings.get('sandbox.sshAgent', { project }), items: keys ? keys.split('\n') : [] },
      { kind: 'githubToken', on: this.settings.get('sandbox.githubToken', { project }), items: [] },
      paths('readPaths'),
      paths('writePaths'),
    ];
  }

  async give(project: string, env: Environment, reach: Reach): Promise<Granted[]> {
    const paths = (['readPaths', 'writePaths'] as const).flatMap((kind) =>
      this.settings.get(`sandbox.${kind}`, { project }).map((file) => this.path(kind, expandHome(file), reach)),
    );
    return [
      ...(this.settings.get('sandbox.sshAgent', { project }) ? [this.sshAgent(env, reach)] : []),
      ...(this.settings.get('sandbox.githubToken', { project }) ? [await this.githubToken(env)] : []),
      ...paths,
    ];
  }

  private sshAgent({ SSH_AUTH_SOCK }: Environment, reach: Reach): Granted {
    if (!SSH_AUTH_SOCK || !reach.trail(SSH_AUTH_SOCK))
      return { notice: 'The ssh agent is granted, but none runs. Start one, so that SSH_AUTH_SOCK names its socket.' };
    const rules = [...reach.rules(SSH_AUTH_SOCK, 'writable'), ...reach.rules(expandHome('~/.ssh/known_hosts'))];
    return { kind: 'sshAgent', rules, env: { SSH_AUTH_SOCK } };
  }

  private async githubToken(env: Environment): Promise<Granted> {
    const GH_TOKEN = env.GH_TOKEN || env.GITHUB_TOKEN || (await outputOf('gh', ['auth', 'token'], env));
    if (!GH_TOKEN) return { notice: 'A GitHub token is granted, but there is none. Run `gh auth login`.' };
    return { kind: 'githubToken', env: { GH_TOKEN }, git: [['credential.https://github.com.helper', TOKEN_HELPER]] };
  }

  private path(kind: 'readPaths' | 'writePaths', file: string, reach: Reach): Granted {
    const real = reach.trail(file)?.real;
    if (!real)
      return { notice: `${file} is in sandbox.${kind}, but was left out: it leads nowhere outside the checkout.` };
    const realOf = (folder: string) => trailOf(folder)?.real ?? path.resolve(folder);
    if (isWithin(real, realOf(expandHome('~'))) || isWithin(realOf(this.home.root), real)) {
      const message = `sandbox.${kind} names ${file}, which would give away your home or Belay's own. Name only the folders that are needed.`;
      throw new BelayError('invalid_input', message);
    }
    return { kind, rules: reach.rules(file, kind === 'readPaths' ? 'readOnly' : 'writable') };
  }
}

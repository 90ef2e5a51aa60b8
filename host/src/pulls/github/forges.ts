import { inject, singleton } from 'tsyringe';
import { UserEnvironment } from '../../environment';
import { Git, splitNul } from '../../git';
import { runProgram } from '../../processes';
import type { Layout } from '../../projects';
import { Settings } from '../../settings';
import { Gh, type Access } from './gh';
import { parseRemoteUrl, type RemoteAddress } from './remote-url';
import { Trouble } from './trouble';

const PUBLIC_HOST = 'github.com';
/** The least wanted first, in `gh`'s own order. */
const USUAL_REMOTES = ['origin', 'github', 'upstream'];

export interface Remote extends RemoteAddress {
  remote: string;
  url: string;
}

/** The repository on GitHub that a local one sends its pull requests to. */
export interface Forge extends Access, Remote {
  layout: Layout;
  /** Every remote that names a repository on a host, forks included. */
  remotes: Remote[];
  /** Git's `remote.*` and `branch.*` settings. */
  config: Map<string, string>;
}

export const fullName = ({ owner, name }: RemoteAddress) => `${owner}/${name}`;
export const isRepository = (address: RemoteAddress, repository: string | null) =>
  fullName(address).toLowerCase() === repository?.toLowerCase();

/** Finds which of a repository's remotes is on GitHub. It asks nothing over the network. */
@singleton()
export class Forges {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Gh) private readonly gh: Gh,
    @inject(Settings) private readonly settings: Settings,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
  ) {}

  async of(layout: Layout): Promise<Forge> {
    const { main } = layout;
    const config = await this.configOf(main);
    const remotes = await this.remotesIn(main, config);
    const account = this.settings.get('pulls.account', { project: main });
    for (const remote of remotes) {
      const host = (await this.realHost(remote)).replace(/^(ssh|www)\.(?=github\.com$)/, '');
      if (host === PUBLIC_HOST || (await this.gh.knows(host)))
        return { ...remote, host, account, layout, remotes, config };
    }
    const [first] = remotes;
    if (!first)
      throw new Trouble('noRemote', `${main} has no remote on GitHub. Add one with \`git remote add origin URL\`.`);
    throw new Trouble(
      'unknownHost',
      `The remote ${first.remote} is on ${first.host}, where \`gh\` is not logged in. ` +
        `If that is GitHub Enterprise, run \`gh auth login --hostname ${first.host}\`.`,
    );
  }

  private async configOf(main: string): Promise<Map<string, string>> {
    const entries = splitNul((await this.git.ask(main, 'config', '-z', '--get-regexp', '^(remote|branch)\\.')) ?? '');
    return new Map(entries.map((entry) => [entry.replace(/\n.*/s, ''), entry.slice(entry.indexOf('\n') + 1)]));
  }

  /** The one that `gh repo set-default` chose comes first. */
  private async remotesIn(main: string, config: Map<string, string>): Promise<Remote[]> {
    const remotes: Remote[] = [];
    for (const [key, written] of config) {
      const remote = /^remote\.(.+)\.url$/.exec(key)?.[1];
      if (!remote) continue;
      // `insteadOf` may spell a short name out, or lead from GitHub to a local mirror.
      const used = (await this.git.ask(main, 'remote', 'get-url', '--', remote)) ?? written;
      const url = parseRemoteUrl(used) ? used : written;
      const address = parseRemoteUrl(url);
      if (address) remotes.push({ ...address, remote, url });
    }
    const rank = ({ remote }: Remote) =>
      config.get(`remote.${remote}.gh-resolved`) === 'base' ? USUAL_REMOTES.length : USUAL_REMOTES.indexOf(remote);
    return remotes.sort((a, b) => rank(b) - rank(a));
  }

  private async realHost({ host, isSsh }: Remote): Promise<string> {
    if (!isSsh || host === PUBLIC_HOST) return host;
    const env = await this.environment.latest();
    const shown = await runProgram('ssh', ['-G', '--', host], { env }).catch(() => undefined);
    return /^hostname (\S+)$/m.exec(shown?.stdout ?? '')?.[1] ?? host;
  }
}

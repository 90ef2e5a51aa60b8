import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BelayError, type Environment, type Update } from '@belay/sdk';
import isOlder from 'semver/functions/lt';
import { expandHome, readTextIfPresent } from '../../base';
import type { Installation } from '../../home';
import { removeTree } from '../../processes';
import type { Candidate } from './candidate';
import { fromOwnClone, fromPackedClone } from './from-clone';
import { fromGit, isGitUrl } from './from-git';
import { fromTarball } from './from-tarball';
import { globalPrefix, isClone, ORIGIN_FILE, parseOrigin } from './origin';
import { Tools } from './tools';

const NAME_A_SOURCE = 'Name a newer tarball or a git URL: `belay update SOURCE`.';

interface Wish {
  /** A tarball or a git URL, in place of where this Belay came from. */
  source?: string;
  /** Hears of an update that was found, and says whether to install it. */
  approve?: (update: Update) => boolean;
}

/** Finds and installs a newer Belay. npm is only ever given a path or a git URL: a registry's `belay` is not this one. */
export class Updater {
  constructor(
    private readonly installation: Installation,
    private readonly env: Environment,
  ) {}

  async run({ source, approve }: Wish = {}): Promise<Update & { installed: boolean }> {
    const tools = new Tools(this.env, fs.mkdtempSync(path.join(os.tmpdir(), 'belay-update-')));
    try {
      const from = this.installation.version;
      const candidate = await this.find(tools, source);
      const { to, available, changes } = candidate;
      if (available && isOlder(to, from)) {
        const message = `${candidate.source} holds ${to}, which is older than ${from} and may not read its data.`;
        throw new BelayError('invalid_input', `${message} ${NAME_A_SOURCE}`);
      }
      const update = { source: candidate.source, from, to, available, changes };
      const installed = available && approve?.(update) === true;
      if (installed) await this.install(tools, candidate);
      return { ...update, installed };
    } finally {
      await removeTree(tools.scratch);
    }
  }

  private async find(tools: Tools, source: string | undefined): Promise<Candidate> {
    const { root } = this.installation;
    if (isClone(root)) {
      if (source === undefined) return fromOwnClone(tools, root);
      throw new BelayError('usage', `This Belay runs from the clone ${root}. Run \`belay update\` with no source.`);
    }
    if (!globalPrefix(this.installation)) {
      const message = `${root} is neither a clone nor a global install of npm's. Update it with what installed it.`;
      throw new BelayError('unsupported', message);
    }
    const origin = parseOrigin(readTextIfPresent(path.join(root, ORIGIN_FILE)));
    const commit = origin?.commit ?? null;
    if (source !== undefined) return this.named(tools, source, commit);
    if (origin?.kind === 'git') return fromGit(tools, origin.source, commit);
    // On another machine than the packer's, that path may be any repository.
    if (origin && commit && isClone(origin.source) && (await tools.askGit(origin.source, 'cat-file', '-t', commit)))
      return fromPackedClone(tools, origin.source, commit);
    throw new BelayError('not_found', `This Belay came from a tarball whose clone is not here. ${NAME_A_SOURCE}`);
  }

  private named(tools: Tools, source: string, commit: string | null): Promise<Candidate> {
    if (isGitUrl(source)) return fromGit(tools, source, commit);
    const file = path.resolve(expandHome(source));
    if (fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return fromTarball(file, commit);
    throw new BelayError('not_found', `"${source}" is neither a file nor a git URL. ${NAME_A_SOURCE}`);
  }

  private async install(tools: Tools, candidate: Candidate): Promise<void> {
    const tarball = await candidate.prepare();
    const prefix = globalPrefix(this.installation);
    if (!tarball || !prefix) return;
    // npm goes by a file's ending, and reads `#` and `%` in its path as a URL's.
    const plain = path.join(tools.scratch, 'belay.tgz');
    fs.copyFileSync(tarball, plain);
    await tools.npm(tools.scratch, 'install', '--global', '--prefix', prefix, plain);
  }
}

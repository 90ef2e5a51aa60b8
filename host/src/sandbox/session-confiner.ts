import fs from 'node:fs';
import path from 'node:path';
import { BelayError, type Launch, type LaunchRequest } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { attachmentFolders } from '../attachments';
import { isWithin, realFolder, shellWord, writePrivateFile } from '../base';
import { Home } from '../home';
import { Kernel } from '../kernel';
import { CONFINED_VARIABLES_FILE } from '../mcp';
import { layoutOf, Projects } from '../projects';
import { Spool } from '../reports';
import { hasProcess, preludeFolder, Sessions } from '../sessions';
import type { Card, CardCommand, ConfinedCommand, Confiner } from '../sessions';
import { Settings } from '../settings';
import { ConfinedFolders } from './confined-folders';
import { Enclosures } from './enclosures';
import { probe } from './probe';

const folderOf = ({ checkout, cwd }: Card) => checkout ?? cwd;

const wasConfinedWarning = (folder: string) =>
  `A confined session has worked in ${folder}, and may have left settings or hooks there that an unconfined agent would run.`;

/** Decides which sessions are confined, and confines them. */
@singleton()
export class SessionConfiner implements Confiner {
  constructor(
    @inject(Enclosures) private readonly enclosures: Enclosures,
    @inject(ConfinedFolders) private readonly folders: ConfinedFolders,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Projects) private readonly projects: Projects,
    @inject(Settings) private readonly settings: Settings,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Home) private readonly home: Home,
  ) {}

  checkOpener(openedBy: string, folder: string): void {
    const opener = this.sessions.find(openedBy);
    if (!opener?.options.sandbox) return;
    const real = realFolder(folder);
    // A project can be a part of a repository, whose worktrees then count as the repository's.
    const projects = [opener.project, opener.checkout && layoutOf(opener.checkout)?.main];
    if (projects.includes(this.projects.rootOf(real))) return;
    throw new BelayError(
      'forbidden',
      `"${opener.name}" is confined, so it opens sessions only in its own project, ${opener.project}. Ask your user to open this one.`,
    );
  }

  isConfinedBySetting(provider: string, project: string, inWorktree: boolean): boolean {
    const where = this.settings.get('providers.*.sandbox', { project, name: provider });
    return where === 'everywhere' || (where === 'worktrees' && inWorktree);
  }

  decide(card: Card, { asked, isAgent }: { asked?: boolean; isAgent: boolean }) {
    const [suspect] = this.folders.around(card.cwd);
    if (this.mustBeConfined(card, asked, suspect !== undefined)) return { sandbox: true, notices: [] };
    const sandbox = asked ?? card.options.sandbox;
    if (!suspect) return { sandbox, notices: [] };
    const warning = wasConfinedWarning(suspect.path);
    if (isAgent && asked !== false)
      throw new BelayError('unapproved', `${warning} Add --sandbox, or read its changes and add --no-sandbox.`);
    return { sandbox, notices: [warning] };
  }

  async adapt(provider: string, launch: Launch, request: LaunchRequest): Promise<Launch> {
    const adapt = this.kernel.hooks.sandbox.adapt.get(provider);
    return (await adapt?.promise(launch, request, { nests: (await probe(request.env)).nests })) ?? launch;
  }

  async wrap({ card, order, request, ownVariables, ...command }: CardCommand): Promise<ConfinedCommand> {
    const { cwd, project } = card;
    const provider = order.provider.plugin.id;
    const needs = await this.kernel.hooks.sandbox.needs.get(provider)?.promise(request);
    // What the user has set for sessions by name is meant for this one too.
    const chosen = Object.keys({
      ...this.settings.get('sessions.env', { project }),
      ...this.settings.get('providers.*.env', { project, name: provider }),
      ...order.preset?.env,
    });
    const ownFolder = this.home.session(card.id);
    const { grants, ...confined } = await this.enclosures.enclose(command, {
      ...{ cwd, project, ownFolder, folder: folderOf(card) },
      inboxes: attachmentFolders(this.home, card.id),
      outboxes: [new Spool(ownFolder).folder, ...[preludeFolder(ownFolder)].filter((each) => fs.existsSync(each))],
      programs: [request.binary],
      needs: { ...needs, variables: [...(needs?.variables ?? []), ...ownVariables, ...chosen] },
    });
    const exports = ['BELAY_SANDBOX', 'BELAY_URL'].map(
      (name) => `export ${name}=${shellWord(confined.env[name] ?? '')}\n`,
    );
    writePrivateFile(path.join(ownFolder, CONFINED_VARIABLES_FILE), exports.join(''));
    return { ...confined, facets: { sandbox: true, sandboxGrants: grants } };
  }

  release(card: Card): void {
    for (const folder of this.folders.around(card.cwd)) {
      const isStillAtWork = this.sessions
        .all()
        .some((each) => each.options.sandbox && hasProcess(each) && isWithin(folder.path, each.cwd));
      if (!isStillAtWork) this.folders.accept(folder);
    }
  }

  private hasConfinedSource({ conversationId, facets }: Card): boolean {
    const isSource = (other: Card) =>
      other.id === facets?.forkedFrom?.session || (conversationId !== null && other.conversationId === conversationId);
    return this.sessions.all().some((other) => other.options.sandbox && isSource(other));
  }

  private mustBeConfined(card: Card, asked: boolean | undefined, inConfinedFolder: boolean): boolean {
    const { provider, project, checkout, conversationId, options, facets } = card;
    const isNew = !this.sessions.find(card.id);
    const opener = isNew && card.openedBy ? this.sessions.find(card.openedBy) : undefined;
    if (opener) this.checkOpener(opener.id, card.cwd);
    const continues = isNew && Boolean(conversationId ?? facets?.forkedFrom);
    const inherited =
      Boolean(options.sandbox || opener?.options.sandbox) || (continues && this.hasConfinedSource(card));
    const inWorktree = Boolean(checkout && layoutOf(checkout)?.linked);
    const bySetting = !facets?.login && this.isConfinedBySetting(provider, project, inWorktree);

    if (asked === false && opener && (inherited || bySetting || inConfinedFolder))
      throw new BelayError(
        'forbidden',
        "A session's token cannot open an unconfined session here. Leave that choice out.",
      );
    if (asked === false && inherited)
      throw new BelayError(
        'forbidden',
        `"${card.name}" is confined, and stays so. Open a new session with --no-sandbox.`,
      );
    if (inherited || (inConfinedFolder && (options.script || opener || continues))) return true;
    return asked ?? options.sandbox ?? bySetting;
  }
}

import os from 'node:os';
import { BelayError, isRunning, type TerminalSize } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Accounts, Identities, Profiles, type AccountKey } from '../accounts';
import { KeyedQueue } from '../base';
import { Kernel } from '../kernel';
import { Projects } from '../projects';
import { Providers } from '../providers';
import { Quotas } from '../quota';
import { Closer, hasProcess, Launcher, Sessions, type SessionRecord } from '../sessions';

/** Runs a CLI's own login in a card, and asks who is logged in once that has ended. */
@singleton()
export class LoginCards {
  private readonly openings = new KeyedQueue();

  constructor(
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Providers) private readonly providers: Providers,
    @inject(Profiles) private readonly profiles: Profiles,
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Identities) private readonly identities: Identities,
    @inject(Quotas) private readonly quotas: Quotas,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(Closer) private readonly closer: Closer,
    @inject(Projects) private readonly projects: Projects,
  ) {}

  start(): void {
    const running = new Set(
      this.sessions.all().flatMap((each) => (each.facets?.login && hasProcess(each) ? each.id : [])),
    );
    this.sessions.onChanged((session) => {
      const { id, login, exitCode } = session;
      if (!login) return;
      if (isRunning(session)) return void running.add(id);
      if (!running.delete(id)) return;
      if (exitCode === 0) this.quotas.forget(login);
      void this.identities.ask(login);
    });
  }

  /** One at a time for each provider, since a CLI may wait for the browser on a fixed port. */
  open(account: Required<AccountKey>, size: TerminalSize | undefined): Promise<SessionRecord> {
    return this.openings.run(account.provider, async () => {
      const cards = this.sessions.all().filter(({ facets }) => facets?.login?.provider === account.provider);
      const isForIt = ({ facets }: SessionRecord) => facets?.login?.profile === account.profile;
      const running = cards.find(hasProcess);
      if (running && isForIt(running)) return running;
      if (running) throw new BelayError('wrong_state', `"${running.name}" is under way. Finish or close it first.`);

      const card = await this.launch(account, size);
      for (const { id } of cards.filter(isForIt)) await this.closer.forget(id);
      return card;
    });
  }

  private async launch(account: Required<AccountKey>, size: TerminalSize | undefined): Promise<SessionRecord> {
    const { name } = this.providers.get(account.provider).plugin;
    const cli = await this.accounts.cli(account);
    const command = await this.kernel.hooks.profile.login.get(account.provider)?.promise(cli);
    if (!command)
      throw new BelayError('unsupported', `${name} has no login that Belay can run. Log in inside a session.`);
    return this.launcher.open(
      {
        // Every card belongs to a project, and a login is no reason to add one.
        cwd: this.projects.list().find(({ open }) => open)?.path ?? os.homedir(),
        provider: this.providers.shell().plugin.id,
        name: `Log in to ${name} (${this.profiles.nameOf(account.profile)})`,
        args: [cli.binary, ...command.args],
        size,
      },
      { openedBy: null, facets: { login: account }, notices: command.hint ? [command.hint] : [] },
    );
  }
}

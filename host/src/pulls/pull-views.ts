import { inject, singleton } from 'tsyringe';
import { Locator } from '../checkouts';
import { FileDiffs } from '../diffs';
import { Git } from '../git';
import type { Handlers } from '../operations';
import { Settings } from '../settings';
import { CardPulls } from './card-pulls';
import { fullName } from './github/forges';
import { Gh } from './github/gh';
import { viewer } from './github/queries';
import { LastAnswers } from './last-answers';
import { Opener } from './opener';
import { PullCommits } from './pull-commits';
import { PullReader } from './pull-reader';

/** The operations that only look. */
@singleton()
export class PullViews {
  constructor(
    @inject(Locator) private readonly locator: Locator,
    @inject(LastAnswers) private readonly answers: LastAnswers,
    @inject(PullReader) private readonly reader: PullReader,
    @inject(PullCommits) private readonly commits: PullCommits,
    @inject(FileDiffs) private readonly fileDiffs: FileDiffs,
    @inject(CardPulls) private readonly cards: CardPulls,
    @inject(Opener) private readonly opener: Opener,
    @inject(Settings) private readonly settings: Settings,
    @inject(Gh) private readonly gh: Gh,
    @inject(Git) private readonly git: Git,
  ) {}

  readonly handlers = {
    'pulls.list': ({ project, ...pulls }) =>
      this.answers.read(this.locator.repository(project), { pulls }, (forge) => this.reader.list(forge, pulls)),

    'pulls.issues': ({ project, ...issues }) =>
      this.answers.read(this.locator.repository(project), { issues }, (forge) => this.reader.issues(forge, issues)),

    'pulls.show': async ({ project, number }) => {
      const layout = this.locator.repository(project);
      const reading = await this.answers.read(layout, { number }, (forge) => this.reader.pull(forge, number));
      return { ...reading, checkout: reading.data && this.cards.checkoutOf(reading.data.url) };
    },

    'pulls.diff': ({ project, ...ends }) => this.commits.diff(this.locator.repository(project), ends),

    'pulls.file': ({ project, file, ignoreWhitespace }) =>
      this.fileDiffs.of(this.locator.repository(project).main, file, ignoreWhitespace),

    'pulls.propose': ({ base, ...place }) => this.opener.propose(this.locator.checkout(place), base),

    'pulls.identity': async ({ project }) => {
      const layout = this.locator.repository(project);
      const account = this.settings.get('pulls.account', { project: layout.main });
      const configured = async (key: string) =>
        (await this.git.ask(layout.checkout ?? layout.main, 'config', key)) ?? null;
      const github = await this.answers.read(layout, { account }, async (forge) => ({
        login: await this.gh.ask(forge, viewer, {}),
        host: forge.host,
        repository: fullName(forge),
      }));
      return { github, git: { name: await configured('user.name'), email: await configured('user.email') } };
    },
  } satisfies Handlers;
}

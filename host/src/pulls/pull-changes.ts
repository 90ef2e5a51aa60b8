import { BelayError, PULLS_TOPIC, type ParsedInputOf, type PullSummary } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Locator } from '../checkouts';
import type { Handlers } from '../operations';
import type { Layout } from '../projects';
import { Topics } from '../topics';
import { CardPulls } from './card-pulls';
import { Forges, fullName } from './github/forges';
import { Gh, type Request } from './github/gh';
import * as mutations from './github/mutations';
import { Opener } from './opener';
import { PullReader } from './pull-reader';

const SIDES = { before: 'LEFT', after: 'RIGHT' };
const EVENTS = { approve: 'APPROVE', requestChanges: 'REQUEST_CHANGES' };

/** The operations that change something on GitHub. */
@singleton()
export class PullChanges {
  constructor(
    @inject(Locator) private readonly locator: Locator,
    @inject(Forges) private readonly forges: Forges,
    @inject(Gh) private readonly gh: Gh,
    @inject(Opener) private readonly opener: Opener,
    @inject(PullReader) private readonly reader: PullReader,
    @inject(CardPulls) private readonly cards: CardPulls,
    @inject(Topics) private readonly topics: Topics,
  ) {}

  readonly handlers = {
    'pulls.create': async ({ path, session, ...wish }) => {
      const layout = this.locator.checkout({ path, session });
      const pull = await this.opener.create(layout, wish);
      await this.showChange(layout);
      return pull;
    },

    'pulls.comment': ({ project, id, body }) => this.send(project, mutations.comment, { subjectId: id, body }),

    'pulls.commentOnLines': ({ project, id, head, file, side, first, last, body }) => {
      const range = first < last && { startLine: first, startSide: SIDES[side] };
      const threads = [{ path: file, side: SIDES[side], line: last, ...range, body }];
      return this.send(project, mutations.review, { pullRequestId: id, commitOID: head, event: 'COMMENT', threads });
    },

    'pulls.reply': ({ project, thread, body }) =>
      this.send(project, mutations.reply, { pullRequestReviewThreadId: thread, body }),

    'pulls.resolve': ({ project, thread, resolved }) =>
      this.send(project, resolved ? mutations.resolve : mutations.unresolve, { threadId: thread }),

    'pulls.review': ({ project, id, head, verdict, body }) => {
      if (verdict === 'requestChanges' && body.trim() === '')
        throw new BelayError('invalid_input', 'A request for changes needs a comment. Say what should change.');
      return this.send(project, mutations.review, { pullRequestId: id, commitOID: head, event: EVENTS[verdict], body });
    },

    'pulls.markReady': ({ project, id }) => this.send(project, mutations.markReady, { pullRequestId: id }),

    'pulls.merge': (input) => this.merge(input),
  } satisfies Handlers;

  private async merge({ project, number, head, method }: ParsedInputOf<'pulls.merge'>): Promise<PullSummary> {
    const layout = this.locator.repository(project);
    const forge = await this.forges.of(layout);
    const pull = await this.reader.pull(forge, number);
    try {
      if (pull.state !== 'open') {
        const why = pull.state === 'draft' ? 'a draft. Mark it as ready first' : `${pull.state} already`;
        throw new BelayError('wrong_state', `#${number} is ${why}.`);
      }
      if (!pull.methods.includes(method))
        throw new BelayError(
          'unsupported',
          `${fullName(forge)} does not allow ${method}. Use ${pull.methods.join(' or ')}.`,
        );
      if (pull.head !== head) {
        const moved = `#${number} has moved from ${head.slice(0, 7)} to ${pull.head.slice(0, 7)}, so it is not merged.`;
        throw new BelayError('conflict', `${moved} Look at what is new, then merge again.`);
      }
      // GitHub compares the head once more, against a push that comes just now.
      const input = { pullRequestId: pull.id, expectedHeadOid: head, mergeMethod: method.toUpperCase() };
      return await this.gh.change(forge, mutations.merge, input);
    } finally {
      // A refusal also means that what is shown is out of date.
      await this.showChange(layout);
    }
  }

  private async send(project: string, request: Request<unknown>, input: object): Promise<Record<string, never>> {
    const layout = this.locator.repository(project);
    await this.gh.change(await this.forges.of(layout), request, input);
    await this.showChange(layout);
    return {};
  }

  private async showChange(layout: Layout): Promise<void> {
    await this.cards.refresh(layout);
    this.topics.outdate(PULLS_TOPIC);
  }
}

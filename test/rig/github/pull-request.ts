import { refusal } from './schema';

const now = () => new Date().toISOString();
export const account = (login) => login && { __typename: 'User', login };

/** A pull request, with GitHub's names for its fields. What git knows is read from the bare repositories. */
export class PullRequest {
  __typename = 'PullRequest';
  state = 'OPEN';
  isDraft = false;
  body = '';
  createdAt = now();
  updatedAt = now();
  mergedAt = null;
  mergeStateStatus = 'CLEAN';
  comments = [];
  reviews = [];
  reviewThreads = [];
  /** The logins that are asked for a review. */
  reviewers = [];
  /** By commit. */
  rollups = new Map();

  constructor(repository, { author, headRepository = repository, ...fields }) {
    Object.assign(this, { baseRefName: 'main', ...fields, repository, headRepository, author: account(author) });
    this.number = repository.nextNumber++;
    this.url = `${repository.url}/pull/${this.number}`;
    this.isCrossRepository = headRepository !== repository;
    repository.github.register(this);
    this.follow();
  }

  /** Catches up with pushes. As on GitHub, `refs/pull/` outlives the branch and the fork. */
  follow() {
    if (this.state !== 'OPEN' || !this.headRepository) return;
    const { git, tipOf, github } = this.repository;
    const [head, base] = [this.headRepository.tipOf(this.headRefName), tipOf(this.baseRefName)];
    if (head === this.headRefOid && base === this.baseRefOid) return;
    git('fetch', this.headRepository.folder, `+${head}:refs/pull/${this.number}/head`);
    Object.assign(this, {
      headRefOid: head,
      baseRefOid: base,
      mergeable: this.mergedTree(base, head) ? 'MERGEABLE' : 'CONFLICTING',
    });
    const lines = git('log', '--reverse', '--format=%H%x09%aI%x09%an%x09%ae%x09%s', `${base}..${head}`).split('\n');
    this.commits = lines.map((line) => {
      const [oid, authoredDate, name, email, messageHeadline] = line.split('\t');
      const author = { name, user: account(github.loginsByEmail[email]) };
      return { commit: { oid, authoredDate, messageHeadline, author, statusCheckRollup: () => this.rollups.get(oid) } };
    });
  }

  mergedTree(base, head) {
    try {
      return this.repository.git('merge-tree', '--write-tree', base, head);
    } catch {
      return undefined;
    }
  }

  viewerDidAuthor(_, viewer) {
    return this.author?.login === viewer;
  }

  reviewDecision() {
    return this.reviews.findLast(({ state }) => state !== 'COMMENTED')?.state ?? 'REVIEW_REQUIRED';
  }

  remark(author, body, fields) {
    return this.repository.github.register({ author: account(author), body, createdAt: now(), ...fields });
  }

  comment(author, body) {
    this.comments.push(this.remark(author, body));
  }

  review(author, state, body = '', fields = {}) {
    this.reviews.push(this.remark(author, body, { state, ...fields }));
  }

  startThread(author, { body, side = 'RIGHT', ...place }) {
    const thread = {
      __typename: 'PullRequestReviewThread',
      isResolved: false,
      isOutdated: false,
      diffSide: side,
      ...place,
    };
    thread.reply = (login, text) => thread.comments.push(this.remark(login, text));
    thread.comments = [this.remark(author, body)];
    this.reviewThreads.push(this.repository.github.register(thread));
    return thread;
  }

  /** Reports on the head: a job of GitHub Actions with its `conclusion` and `log`, or with `context` a plain status. */
  report({ log, ...check }) {
    this.follow();
    const { github } = this.repository;
    const rollup =
      this.rollups.get(this.headRefOid) ?? github.register({ __typename: 'StatusCheckRollup', contexts: [] });
    const job = { databaseId: github.logs.push(log), checkSuite: { app: { slug: 'github-actions' } } };
    rollup.contexts.push(
      check.context ? { __typename: 'StatusContext', ...check } : { __typename: 'CheckRun', ...job, ...check },
    );
    const states = rollup.contexts.map(({ conclusion, state }) => conclusion ?? state ?? 'PENDING');
    rollup.state = ['FAILURE', 'PENDING'].find((state) => states.includes(state)) ?? 'SUCCESS';
    this.rollups.set(this.headRefOid, rollup);
  }

  /** A rebase is played as a squash: both leave the head out of the base's history. */
  merge({ mergeMethod = 'SQUASH', expectedHeadOid } = {}) {
    this.follow();
    const { git, allows } = this.repository;
    const { baseRefOid: base, headRefOid: head } = this;
    if (expectedHeadOid && expectedHeadOid !== head)
      throw refusal('UNPROCESSABLE', 'Head branch was modified. Review and try the merge again.');
    if (!allows.includes(mergeMethod))
      throw refusal('UNPROCESSABLE', `${mergeMethod} is not allowed on this repository.`);
    const tree = this.state === 'OPEN' && !this.isDraft && this.mergedTree(base, head);
    if (!tree) throw refusal('UNPROCESSABLE', 'Pull Request is not mergeable');
    const parents = (mergeMethod === 'MERGE' ? [base, head] : [base]).flatMap((parent) => ['-p', parent]);
    git(
      'update-ref',
      `refs/heads/${this.baseRefName}`,
      git('commit-tree', ...parents, '-m', `${this.title} (#${this.number})`, tree),
    );
    Object.assign(this, { state: 'MERGED', mergedAt: now(), mergeMethod });
  }
}

import fs from 'node:fs';
import path from 'node:path';
import { account, PullRequest } from './pull-request';
import { refusal } from './schema';

const TEMPLATE = '.github/pull_request_template.md';

/** A repository on the mock: a bare one on disk, with its pull requests and issues. */
export class Repository {
  __typename = 'Repository';
  defaultBranchRef = { name: 'main' };
  allows = ['MERGE', 'SQUASH', 'REBASE'];
  nextNumber = 1;
  pulls = [];
  openIssues = [];

  constructor(github, nameWithOwner, source) {
    const { user, host, root } = github;
    Object.assign(this, { github, nameWithOwner, url: `https://${host}/${nameWithOwner}` });
    this.folder = path.join(root, `${nameWithOwner}.git`);
    user.git(user.home, 'clone', '--bare', '--single-branch', source, this.folder);
    github.register(this);
  }

  git = (...args) => this.github.user.git(this.folder, ...args);

  /** A ref that has moved since the clone has a file, which saves a process for each pull request of each request. */
  tipOf = (branch) => {
    const file = path.join(this.folder, 'refs/heads', branch);
    if (!fs.existsSync(file)) fs.writeFileSync(file, `${this.git('rev-parse', '--verify', `refs/heads/${branch}`)}\n`);
    return fs.readFileSync(file, 'utf8').trim();
  };

  mergeCommitAllowed = () => this.allows.includes('MERGE');
  squashMergeAllowed = () => this.allows.includes('SQUASH');
  rebaseMergeAllowed = () => this.allows.includes('REBASE');

  pullRequestTemplates() {
    if (!this.git('ls-tree', 'main', TEMPLATE)) return [];
    return [{ filename: path.basename(TEMPLATE), body: this.git('show', `main:${TEMPLATE}`) }];
  }

  pullRequests({ states, headRefName }) {
    return this.pulls
      .filter((pull) => (!states || states.includes(pull.state)) && (!headRefName || pull.headRefName === headRefName))
      .reverse();
  }

  pullRequest({ number }) {
    const pull = this.pulls.find((each) => each.number === number);
    if (!pull) throw refusal('NOT_FOUND', `Could not resolve to a PullRequest with the number of ${number}.`);
    return pull;
  }

  issue({ number }) {
    const issue = this.openIssues.find((each) => each.number === number);
    if (!issue) throw refusal('NOT_FOUND', `Could not resolve to an Issue with the number of ${number}.`);
    return issue;
  }

  openPull(fields) {
    this.pulls.push(new PullRequest(this, fields));
    return this.pulls.at(-1);
  }

  openIssue({ author, ...fields }) {
    const number = this.nextNumber++;
    const known = { number, url: `${this.url}/issues/${number}`, updatedAt: new Date().toISOString(), comments: [] };
    this.openIssues.push({ __typename: 'Issue', ...known, author: account(author), ...fields });
    return this.openIssues.at(-1);
  }
}

import fs from 'node:fs';
import { GH } from '../rig/github';
import { describeWith, itLong, onPath } from '../rig/needs';
import { refusal } from '../rig/github/schema';
import { startForge } from './forge';

const numbersIn = ({ data }) => data.items.map(({ number }) => number);

describeWith({ gh: GH }, 'reading from GitHub', () => {
  let belay, stubs, repos, github, call, openPull, push, pull;
  beforeAll(async () => {
    ({ belay, stubs, repos, github, call, openPull, push } = await startForge());
    pull = openPull('cart', { 'cart.ts': 'a\n' }, { reviewers: ['author'] });
    openPull('tax', { 'tax.ts': 'b\n' }, { author: 'author' });
    openPull('done', { 'done.ts': 'c\n' }).merge();
  });
  afterEach(() => Object.assign(github, { interfere: undefined, pageSize: 100 }).logIn('author'));
  afterAll(() => belay.dispose());

  itLong('filters and pages the list, and takes what is searched for as words', async () => {
    expect(numbersIn(await call('list', { state: 'merged' }))).toEqual([3]);
    expect(numbersIn(await call('list', { people: 'mine' }))).toEqual([2]);
    expect(numbersIn(await call('list', { people: 'toReview', text: 'work CART' }))).toEqual([1]);
    expect(await call('list', { text: '" repo:other/secret' })).toMatchObject({ data: { total: 0 }, problem: null });
    github.pageSize = 2;
    expect(await belay.json('pr', 'list', '--state', 'all')).toMatchObject([
      { number: 3 },
      { number: 2 },
      { number: 1 },
    ]);
  });

  it('follows every list of a pull request through its pages, and says who wrote each commit', async () => {
    for (const [email, file] of [
      ['test@example.com', 'mine.ts'],
      ['nobody@example.com', 'theirs.ts'],
    ]) {
      repos.git(`${belay.user.home}/colleague`, 'config', 'user.email', email);
      push('cart', { [file]: 'x\n' });
    }
    for (const text of ['one', 'two', 'three']) {
      pull.comment(null, text);
      pull.review('reviewer', 'COMMENTED', text);
      pull.report({ name: text, conclusion: 'SUCCESS' });
      pull.startThread('reviewer', { path: 'cart.ts', line: 1, body: text });
      pull.reviewThreads[0].reply('colleague', text);
    }
    github.pageSize = 2;
    const { data } = await call('show', { number: 1 });
    expect(data.commits.map(({ authorship }) => authorship)).toEqual(['own', 'other', 'unlinked']);
    expect(data.threads.map(({ comments }) => comments.length)).toEqual([4, 1, 1]);
    expect([data.conversation.length, data.checkRuns.length, data.truncated]).toEqual([6, 3, false]);
    // The base has moved on since, and that is no part of the diff.
    const files = await call('diff', { number: 1, head: data.head, baseCommit: data.baseCommit });
    expect(files.map(({ path }) => path)).toEqual(['cart.ts', 'mine.ts', 'theirs.ts']);
    expect((await call('show', { number: 99 })).problem.message).toContain('acme/shop has no pull request #99');
  });

  itLong('shows the rest of a pull request whose checks the token may not read', async () => {
    pull.report({ context: 'deploy', state: 'SUCCESS' });
    pull.report({ name: 'unit', conclusion: 'FAILURE' });
    pull.rollups.get(pull.headRefOid).contexts.splice(-1, 1, refusal('FORBIDDEN', 'Resource not accessible'));
    for (const pageSize of [100, 1]) {
      github.pageSize = pageSize;
      const { data, problem } = await call('show', { number: 1 });
      expect([problem, data.checks, data.truncated]).toEqual([null, 'failed', true]);
      expect(data.checkRuns.at(-1).name).toBe('deploy');
    }
    await expect(call('handOver', { number: 1, task: 'checks' })).rejects.toThrow('A fine-grained token');
    pull.rollups.clear();
  });

  itLong('warns that a comment may have gone through when the server fails', async () => {
    github.interfere = (send) => send(502, 'Bad gateway');
    await expect(call('comment', { id: pull.id, body: 'Once' })).rejects.toThrow(/HTTP 502.*may have gone through/);
  });

  const answering =
    (...reply) =>
    () =>
      void (github.interfere = (send) => send(...reply));
  const remoteAt = (url) => () => {
    repos.git(belay.project, 'remote', 'set-url', 'origin', url);
    return () => repos.git(belay.project, 'remote', 'set-url', 'origin', `${github.shop.url}.git`);
  };
  const withoutGh = () => {
    fs.renameSync(github.program, `${github.program}.away`);
    return () => fs.renameSync(`${github.program}.away`, github.program);
  };
  const hanging = async () => {
    await belay.call('settings.set', { key: 'pulls.timeoutSeconds', value: 1 });
    github.interfere = () => {};
    return () => belay.call('settings.unset', { key: 'pulls.timeoutSeconds' });
  };
  const tooOld = { errors: [{ message: "Field 'x' doesn't exist", extensions: { code: 'undefinedField' } }] };

  const everyRun = ['no gh', 'no login', 'a rate limit', 'a timeout', 'an empty reply'];
  const faults = [
    // The system's own cannot be taken off PATH.
    ...(fs.existsSync('/usr/bin/gh') ? [] : [['no gh', 'noGh', /not on PATH. Install/, withoutGh]]),
    ['no login', 'loggedOut', /not logged in.*gh auth login/, () => github.logIn()],
    ['a revoked token', 'loggedOut', /not logged in.*gh auth login/, answering(401, { message: 'Bad credentials' })],
    ['no GitHub remote', 'noRemote', /no remote on GitHub/, remoteAt('/srv/shop.git')],
    ['another host', 'unknownHost', /Enterprise.*--hostname code.test/, remoteAt('https://code.test/acme/shop')],
    ['a lost repository', 'notFound', /acme\/lost.*Check the remote/, remoteAt('https://github.localhost/acme/lost')],
    ['an old server', 'oldServer', /too old/, answering(200, tooOld)],
    [
      'a rate limit',
      'rateLimit',
      /Try again after/,
      answering(200, { errors: [{ type: 'RATE_LIMITED', message: '' }] }),
    ],
    ['a burst limit', 'rateLimit', /Try again after/, answering(403, { message: 'A secondary rate limit' })],
    ['a timeout', 'timeout', /did not answer within 1 s/, hanging],
    ['a failing server', 'unreachable', /HTTP 502/, answering(502, 'Bad gateway')],
    [
      'a cut line',
      'unreachable',
      /could not reach/,
      () => void (github.interfere = (_, response) => response.destroy()),
    ],
    ['an empty reply', 'badReply', /an empty reply/, answering(200, '')],
    ['a page for a reply', 'badReply', /not JSON/, answering(200, '<html>')],
    ['half a reply', 'badReply', /parts missing/, answering(200, { data: { repository: {} } })],
  ];
  for (const [fault, kind, message, arrange] of faults) {
    (everyRun.includes(fault) ? it : itLong)(`keeps the last list with its age through ${fault}`, async () => {
      const good = await call('list');
      expect(numbersIn(good)).toEqual([2, 1]);
      const restore = await arrange();
      const reading = await call('list');
      await restore?.();
      expect(reading).toEqual({ ...good, problem: { kind, message: expect.stringMatching(message) } });
    });
  }

  itLong('keeps a card and the command line going through a rate limit, and recovers', async () => {
    const stub = await stubs.open({ cwd: (await call('checkout', { number: 2 })).path });
    await belay.until(stub, { pull: { number: 2, stale: null } });
    await call('list');
    const reset = Math.round(Date.now() / 1000) + 3600;
    answering(
      403,
      { message: 'API rate limit exceeded' },
      { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': reset },
    )();
    await call('refresh');
    const { pull: shown } = await belay.call('sessions.show', { session: stub.id });
    const time = new Date(reset * 1000).toISOString().slice(14, 16);
    expect(shown).toMatchObject({
      number: 2,
      stale: { fetchedAt: expect.any(Number), message: expect.stringContaining(`:${time}.`) },
    });
    const { status, stdout, stderr } = await belay.run('pr', 'list');
    expect([status, stdout, stderr]).toEqual([
      1,
      expect.stringMatching(/^As of .*Work on tax/s),
      expect.stringContaining('rate limit'),
    ]);

    github.interfere = undefined;
    await call('refresh');
    await belay.until(stub, { pull: { stale: null } });
  });

  itLong("runs as the project's account, and never as another in its place", async () => {
    github.logIn('author', 'employee');
    const as = async (value) => {
      await belay.call('settings.set', { key: 'pulls.account', value, project: belay.project });
      return call('identity');
    };
    expect((await as('absent')).github).toMatchObject({ data: null, problem: { kind: 'account' } });
    const version = /\d+\.(\d+)/.exec((await stubs.open().then((stub) => stub.run('gh --version'))).stdout)[1];
    expect((await as('employee')).github).toMatchObject(
      version >= 40
        ? { data: { login: 'employee' } }
        : { data: null, problem: { message: expect.stringContaining('2.40') } },
    );
    expect(await as('')).toMatchObject({ github: { data: { login: 'author' } }, git: { email: 'test@example.com' } });
  });
});

// Go takes a certificate from SSL_CERT_FILE on Linux alone.
describeWith({ gh: GH, openssl: onPath('openssl'), linux: process.platform === 'linux' }, 'an Enterprise host', () => {
  itLong('is reached at its own paths, once `gh` is logged in there', async () => {
    const { belay, github, call, openPull } = await startForge({ host: 'code.test' });
    try {
      openPull('cart', { 'cart.ts': 'a\n' });
      expect((await call('list')).data.items).toMatchObject([{ url: 'https://code.test/acme/shop/pull/1' }]);
      expect(github.requests.at(-1).path).toBe('/api/graphql');
    } finally {
      await belay.dispose();
    }
  });
});

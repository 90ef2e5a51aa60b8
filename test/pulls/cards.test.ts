import { GH } from '../rig/github';
import { describeWith, itLong } from '../rig/needs';
import { startForge } from './forge';

describeWith({ gh: GH }, "a branch's pull request", () => {
  let belay, stubs, repos, github, call, openPull, push, queueOf;
  beforeAll(async () => ({ belay, stubs, repos, github, call, openPull, push, queueOf } = await startForge()));
  // Every worktree that stays is merged with every other for the forecast, which would slow the later tests.
  afterEach(async () => {
    for (const { path } of await belay.call('worktrees.list', { project: belay.project }))
      await belay.call('worktrees.discard', { path });
  });
  afterAll(() => belay.dispose());

  async function work(branch) {
    const cwd = await repos.worktree(branch);
    repos.commit(cwd, { [`${branch}.txt`]: 'one\n' }, `Start ${branch}\n\nBecause it is needed.`);
    return stubs.open({ cwd });
  }
  async function opened(branch) {
    const stub = await work(branch);
    const { number } = await belay.call('pulls.create', { session: stub.id });
    return { stub, pull: github.shop.pullRequest({ number }) };
  }
  const shown = async ({ id }) => (await belay.call('sessions.show', { session: id })).pull;

  itLong('is opened from the command line, with its text from the commit and the template', async () => {
    push('main', { '.github/pull_request_template.md': '## Tested\n' });
    const stub = await work('cart');
    repos.write(stub.cwd, 'scratch.txt', '');
    const made = await belay.json('pr', 'create', stub.id, '--draft');
    expect(made).toMatchObject({ state: 'draft', title: 'Start cart', base: 'main', head: repos.head(stub.cwd) });
    expect(made.notices).toEqual([expect.stringContaining('Uncommitted')]);
    expect(github.shop.pullRequest(made).body).toBe('Because it is needed.\n\n## Tested');
    expect(await shown(stub)).toMatchObject({ number: made.number, state: 'draft', stale: null });

    await expect(belay.call('pulls.create', { session: stub.id })).rejects.toThrow('already exists');
    await expect(belay.call('pulls.create', { path: belay.project })).rejects.toThrow('main is the base itself');
    await expect(belay.call('pulls.create', { session: stub.id, base: 'a:b' })).rejects.toThrow('no branch "a:b"');
    const idle = await repos.worktree('idle');
    await expect(belay.call('pulls.create', { path: idle })).rejects.toThrow('no commit that main lacks');
  });

  itLong('is read again when a turn ends, in one query for all checkouts', async () => {
    await repos.worktree('other');
    const { stub, pull } = await opened('search');
    await stub.show('thinking');
    await belay.until(stub, { state: 'busy' });
    pull.report({ name: 'test', conclusion: 'FAILURE' });
    pull.review('colleague', 'CHANGES_REQUESTED', 'No');
    await stub.show('> ');
    await belay.until(stub, { pull: { checks: 'failed', review: 'changesRequested' } });
    const { name, variables } = github.requests.at(-1);
    expect(name).toBe('BranchPulls');
    expect(Object.values(variables)).toEqual(expect.arrayContaining(['main', 'search', 'other']));
  });

  itLong('tells the sessions of a merge made elsewhere once, by the interval alone and across a restart', async () => {
    const { stub, pull } = await opened('tax');
    const shell = await belay.open({ provider: 'shell', cwd: stub.cwd });
    const elsewhere = await stubs.open();
    await belay.call('settings.set', { key: 'pulls.refreshSeconds', value: 1 });
    await github.next('BranchPulls');
    pull.merge();
    await belay.until(shell, { pull: { state: 'merged' } });
    await belay.checkoutShows(stub.cwd, { status: { merged: true } });
    await belay.call('settings.set', { key: 'pulls.refreshSeconds', value: 0 });

    await belay.json('restart');
    belay.observer = undefined;
    await call('refresh');
    expect(await queueOf(stub)).toEqual([expect.stringContaining(`#${pull.number} (${pull.url}) has been merged`)]);
    expect([await queueOf(shell), await queueOf(elsewhere)]).toEqual([[], []]);
  });

  itLong("is not a stranger's with the same name, nor one that was merged before the branch began", async () => {
    openPull('fix', { 'old.txt': 'old\n' }).merge({ mergeMethod: 'MERGE' });
    github.shop.git('branch', '--delete', '--force', 'fix');
    openPull('fix', { 'new.txt': 'new\n' }, { headRepository: github.addRepository('stranger/shop') });
    const stub = await work('fix');
    await call('refresh');
    expect([await shown(stub), await queueOf(stub)]).toEqual([null, []]);
  });

  itLong('is the next one from a branch, once the one that was checked out is closed', async () => {
    const first = openPull('retry', { 'retry.txt': 'one\n' });
    const stub = await stubs.open({ cwd: (await call('checkout', { number: first.number })).path });
    first.state = 'CLOSED';
    await call('refresh');
    expect(await shown(stub)).toMatchObject({ number: first.number, state: 'closed' });

    const { number } = await belay.call('pulls.create', { session: stub.id });
    expect(await shown(stub)).toMatchObject({ number, state: 'open' });
    github.shop.pullRequest({ number }).merge();
    await call('refresh');
    expect(await queueOf(stub)).toEqual([expect.stringContaining(`#${number} (`)]);
  });

  it('is merged only by an allowed method, and only at the head that was shown', async () => {
    const { stub, pull } = await opened('price');
    const merging = { number: pull.number, head: pull.headRefOid, method: 'squash' };
    github.shop.allows = ['SQUASH'];
    await expect(call('merge', { ...merging, method: 'rebase' })).rejects.toThrow('does not allow rebase. Use squash');
    const head = push('price', { 'late.txt': 'late\n' });
    await expect(call('merge', merging)).rejects.toMatchObject({ code: 'conflict' });
    expect(pull.state).toBe('OPEN');

    expect(await call('merge', { ...merging, head })).toMatchObject({ state: 'merged' });
    const { input } = github.requests.findLast(({ name }) => name === 'MergePullRequest').variables;
    expect(input).toMatchObject({ expectedHeadOid: head, mergeMethod: 'SQUASH' });
    expect(await queueOf(stub)).toHaveLength(1);
    await expect(call('merge', { ...merging, head })).rejects.toThrow('merged already');
  });

  itLong('goes from a fork to `upstream`, and leaves the card when the checkout changes its branch', async () => {
    const fork = github.addRepository('author/shop');
    repos.git(belay.project, 'remote', 'rename', 'origin', 'upstream');
    repos.git(belay.project, 'remote', 'add', 'origin', `${fork.url}.git`);
    const { stub, pull } = await opened('forked');
    expect(pull.headRepository).toBe(fork);
    expect(await shown(stub)).toMatchObject({ number: pull.number, fork: true });
    repos.git(stub.cwd, 'switch', '--create', 'next', '--track', 'upstream/main');
    await belay.until(stub, { pull: null });

    repos.commit(stub.cwd, { 'next.txt': 'one\n' });
    repos.git(stub.cwd, 'push', 'origin', 'next');
    const next = github.shop.openPull({ author: 'author', title: 'Next', headRefName: 'next', headRepository: fork });
    await call('refresh');
    await belay.until(stub, { pull: { number: next.number } });
  });
});

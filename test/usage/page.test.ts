import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { settles } from '../rig/window';
import { response, title, transcript } from './records';

const DAY_MS = 86_400_000;
/** Fourteen hours ahead of the host, which is in UTC. */
const timezoneId = 'Pacific/Kiritimati';
const noonInUtc = (daysAgo) => new Date((Math.floor(Date.now() / DAY_MS) - daysAgo + 0.5) * DAY_MS).toISOString();
const nameOfDay = (at) =>
  new RegExp(
    `^${new Date(at).toLocaleDateString('en', { timeZone: timezoneId, weekday: 'short', month: 'short', day: 'numeric' })}\\b`,
  );

/** Tells of its file only once the test has made `gate`, so that a scan stands still halfway. */
const gatedPlugin = (file, gate) => `export default {
  apiVersion: 1, id: 'gated', name: 'Gated', binaries: ['gated'],
  setup: ({ files }) => ({
    spawn: { accepts: [], launch: () => ({ args: [] }) },
    usage: {
      sources: () => [{ path: '${file}' }],
      async read() {
        while (!(await files.exists('${gate}'))) await new Promise((resolve) => setTimeout(resolve, 20));
        return { responses: [{ id: '1', conversationId: 'plan', at: Date.now() - ${9 * DAY_MS}, credits: 2.5 }] };
      },
    },
  }),
};`;

let belay;
beforeEach(() => void (belay = new Belay()));
afterEach(() => belay.dispose());

function writeHistory() {
  const prompt = {
    type: 'user',
    uuid: 'p',
    timestamp: noonInUtc(2),
    cwd: '/work/shop',
    origin: { kind: 'human' },
    message: { role: 'user', content: 'Add up the cart' },
  };
  const instructions = {
    type: 'attachment',
    attachment: { type: 'prompt_snapshot', systemPrompt: ['😀'.repeat(1234)] },
  };
  const answer = response(
    'a',
    { input: 20_000, read: 1.8e6, output: 80_000 },
    { at: noonInUtc(2), uuid: 'a', parentUuid: 'p' },
  );
  transcript(belay, 'sum', prompt, instructions, answer, title('=SUM(A1)'));
  const unpriced = response('b', { input: 500, output: 50 }, { at: noonInUtc(3), model: 'claude-unheard-of' });
  fs.appendFileSync(transcript(belay, 'new-model', unpriced, title('<b>Try</b> the new model')), 'garbage\n');
  for (let n = 0; n < 60; n++) {
    const tokens = { input: 3000 * n, read: 2e4 * ((n * n) % 97), write1h: 9000 * (n % 7), output: 4000 * (n % 11) };
    const fields = { at: noonInUtc(4 + (n % 22)), cwd: `/work/project-${n % 4}` };
    transcript(
      belay,
      `c${n}`,
      response(`c${n}`, tokens, fields),
      title(`Make the checkout ${'much '.repeat(n % 15)}faster`),
    );
  }
}

describeInBrowser('the Usage page', (browser) => {
  it('shows a first scan, then the days, totals and conversations of the ledger, and exports them', async () => {
    const [store, gate] = [belay.user.write('store', ''), `${belay.user.home}/gate`];
    belay.dropPlugin('gated.mjs', gatedPlugin(store, gate));
    fs.rmSync(store);
    const window = await browser.open(belay, { timezoneId, viewport: { width: 1200, height: 900 } });
    const { stage, dialog, keyboard, page } = window;
    await window.sidebar.getByRole('button', { name: 'Show usage' }).click();
    await stage.getByText('No usage recorded in this period').waitFor();
    await window.shot('usage-empty');

    writeHistory();
    fs.truncateSync(belay.user.write('store', ''), 50e6);
    await stage.getByRole('button', { name: 'Read the transcripts again' }).click();
    await stage.getByRole('progressbar', { name: /Reading transcripts.*0 of 50 MB/ }).waitFor();
    await window.shot('usage-scanning');
    fs.writeFileSync(gate, '');
    await stage.getByRole('progressbar').waitFor({ state: 'detached' });

    const totals = stage.getByRole('region', { name: 'Totals' });
    const row = (name) => totals.getByRole('row', { name });
    const reads = (name, text) =>
      settles(async () => (await row(name).getByRole('cell').allInnerTexts()).join(' '), text);
    const [later, earlier] = [2, 3].map((daysAgo) =>
      totals.getByRole('button', { name: nameOfDay(noonInUtc(daysAgo)) }),
    );
    await later.click();
    await earlier.click();
    await reads(/^=SUM\(A1\) Claude Code · shop · 1,234 code points/, '20K 1.8M 0 80K 98% – ~$3.00');
    await reads(/^<b>Try<\/b> the new model/, '500 0 0 50 0% – No price');
    await stage.getByText(/^No price for claude-unheard-of/).waitFor();
    await stage.getByText('Something was skipped in 1 file').click();
    await stage.getByText(/new-model\.jsonl 1 corrupt line/).waitFor();
    const bars = stage.getByRole('region', { name: 'Each day' }).getByRole('listitem');
    expect(await bars.count()).toBe(30);
    expect(await bars.evaluateAll((all) => all.map((bar) => bar.ariaLabel))).toContainEqual(
      expect.stringMatching(/: ~\$3\.00, 1\.9M tokens$/),
    );
    await window.shot('usage-days');
    await earlier.click();
    await row(/the new model/).waitFor({ state: 'detached' });

    await row(/^=SUM/).getByRole('button').click();
    await dialog.getByText('Add up the cart').first().waitFor();
    expect(await belay.call('sessions.list', { all: true })).toEqual([]);
    await keyboard.press('Escape');

    const showBy = (name) => totals.getByRole('radio', { name }).click();
    await showBy('Provider');
    await reads(/^Gated/, 'No tokens recorded 2.5 –');
    for (const [by, name] of [
      ['Model', /^claude-opus-4-8/],
      ['Project', /^\/work\/project-3/],
      ['Profile', /^default/],
    ]) {
      await showBy(by);
      await row(name).waitFor();
    }
    await showBy('Conversation');
    await stage.getByRole('radio', { name: 'Tokens' }).click();
    await row(/^=SUM/).waitFor();
    await window.shot('usage-conversations');
    await totals.getByRole('button', { name: 'Show more (13 left)' }).click();
    await reads(/^Untitled Gated/, 'No tokens recorded 2.5 –');

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      totals.getByRole('button', { name: 'Export CSV' }).click(),
    ]);
    expect(fs.readFileSync(await download.path(), 'utf8')).toContain(
      "\nsum,'=SUM(A1),claude-code,/work/shop,1234,20000,",
    );
  });

  it('shows the time in which keys were pressed in a session, and says when the scan has failed', async () => {
    const session = await belay.open({ provider: 'shell', name: 'Tinker' });
    const window = await browser.open(belay);
    await window.select('Tinker');
    await belay.screenShows(session, '$');
    await window.terminal.click();
    await window.keyboard.type('echo typed', { delay: 5 });
    await belay.screenShows(session, 'echo typed');

    const store = belay.user.write('store', '');
    belay.dropPlugin('gated.mjs', gatedPlugin(store, '').replace('async read() {', '$& process.exit(7);'));
    await (await belay.connect()).when(({ workspace }) => workspace.providers?.some(({ id }) => id === 'gated'));
    await window.sidebar.getByRole('button', { name: 'Show usage' }).click();
    await window.stage.getByRole('alert').filter({ hasText: 'stopped with status 7' }).waitFor();
    await window.stage.getByRole('row', { name: /^Tinker Shell ~\/shop \d+ s$/ }).waitFor();
    await window.shot('usage-failed');

    fs.rmSync(store);
    await window.stage.getByRole('button', { name: 'Read the transcripts again' }).click();
    await window.stage.getByText('No usage recorded in this period').waitFor();
  });
});

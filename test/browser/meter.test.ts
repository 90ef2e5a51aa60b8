import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { settles } from '../rig/window';

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterEach(() => belay.dispose());

describeInBrowser('the meter', (browser) => {
  it('follows a conversation on card and footer, and shows a limit with its continuation', async () => {
    const stub = await stubs.openReady({ name: 'api' });
    await stubs.openReady({ name: 'unmeasured' });
    const window = await browser.open(belay);
    const footer = () => window.page.locator('footer').last().innerText();

    await stub.report(
      { type: 'conversationChanged', conversationId: 'one' },
      { type: 'promptSubmitted' },
      { type: 'turnEnded', outcome: 'done' },
    );
    await settles(footer, (text) => text.includes('No usage recorded'));
    await stub.report({
      type: 'measured',
      model: 'acme-large',
      effort: 'high',
      context: { tokens: 170_000, window: 200_000 },
      costUsd: 1.239,
    });
    await window.cardShows('api', 'acme-large · high', '85%', '$1.24');
    expect(await footer()).toMatch(/acme-large\s+high.*85%\s+\$1\.24/s);
    expect(await window.card('unmeasured').innerText()).not.toMatch(/%|\$/);

    const resetsAt = Date.now() + 3_600_000;
    await stub.report({ type: 'promptSubmitted' }, { type: 'turnEnded', outcome: 'limited', resetsAt });
    await window.cardShows('api', 'Limit reached', 'Resets ');
    await window.chooseFromMenu('api', 'Schedule a prompt…');
    await window.dialog.getByLabel('Prompt', { exact: true }).fill('Write the changelog');
    await window.shot('schedule-dialog');
    await window.submitAndClose('Schedule');
    await window.shot('meter-and-limit');
    await window.page.getByRole('button', { name: 'Do not continue' }).click();
    await belay.until(stub, ({ scheduled }) => scheduled.map(({ text }) => text).join() === 'Write the changelog');

    await stub.report({ type: 'conversationChanged', conversationId: 'two' });
    await settles(footer, (text) => text.includes('acme-large') && !/%|\$/.test(text));
  });
});

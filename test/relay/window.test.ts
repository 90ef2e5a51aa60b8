import { describeInBrowser } from '../rig/browser';
import { APP, settles } from '../rig/window';
import { Office } from './office';

let office, belay;
beforeEach(() => ({ belay } = office = new Office()));
afterEach(() => belay.dispose());

describeInBrowser('the relay in the window', (browser) => {
  it('shows workers under their opener without taking the focus, and the errand line on card and footer', async () => {
    const lead = await office.hire('lead');
    const other = await office.hire('other');
    const window = await browser.open(belay);
    await window.isOn('lead');
    await lead.begin();
    const open = async (name, order) =>
      office.meet(
        await lead.call('errands.open', { cwd: belay.project, provider: 'stub', name, task: 'Look', ...order }),
      );
    const [near, far] = [await open('near'), await open('far', { worktree: { branch: 'fix-login' } })];
    await Promise.all([near.take(), far.take()]);
    await far.stub.show('Allow rm?');
    for (const each of [lead, other])
      await each.call('sessions.report', { events: [{ type: 'filesTouched', paths: ['src/cart.ts'] }] });

    const line = '2 tasks out (1 waiting), shares src/cart.ts with "other"';
    await window.cardShows('lead', line);
    await window.cardShows('near', 'owes "lead" an answer');
    await window.footer.getByText(line).waitFor();
    await window.card('other').getByRole('img', { name: 'has also changed src/cart.ts' }).waitFor();
    await window.isOn('lead');
    await window.terminalHasFocus();

    const rows = window.checkout('main').getByRole('listitem');
    const placed = await rows.evaluateAll((all) =>
      all.map((row) => [row.ariaLabel, row.offsetLeft - all[0].offsetLeft]),
    );
    expect(placed).toEqual([
      ['lead', 0],
      ['Worker “far”', 16],
      ['near', 16],
      ['other', 0],
    ]);
    await window.shot('relay-cards');
    await window.card('Worker “far”').click();
    await window.isOn('far');
    await window.card('far').getByRole('img', { name: 'Opened by “lead”' }).waitFor();
  });

  it('lists who asked whom, with the text and the answer as text, and collects nothing', async () => {
    const [web, api] = [await office.hire('web'), await office.hire('api')];
    const window = await browser.open(belay);
    await window.keyboard.press(`${APP}+z`);
    await window.stage.getByText('No errands yet').waitFor();
    await window.shot('errands-empty');

    await web.begin();
    for (let number = 0; number < 50; number++)
      await belay.call('errands.cancel', { ticket: (await office.send(web, `Old task ${number}`)).ticket });
    await office.send(api, 'Deploy the preview');
    await api.take();
    await api.finish({ outcome: 'failed', reason: 'API error 500' });
    const answered = await web.send(api, 'Is <img src=x onerror=alert(1)> escaped?');
    await api.take();
    await api.finish({ answer: `${'It is, in each of the templates that I read. '.repeat(20)}The end.` });
    const waiting = await web.send(api, 'Remove the old build\nand say what it held', { private: true });
    await api.take();
    await api.stub.show('Allow rm -r build?');

    const [open, ended] = ['Open', 'Ended'].map((name) => window.stage.getByRole('region', { name, exact: true }));
    await open.getByText('"api" waits on a person: Allow rm -r build?').waitFor();
    const item = ended.getByRole('listitem', { name: 'web to api' });
    await item.getByText('Is <img src=x onerror=alert(1)> escaped?').waitFor();
    await ended.getByRole('listitem', { name: 'You to api' }).getByText('Its turn failed: API error 500').waitFor();
    await window.shot('errands');
    expect(await item.innerText()).not.toContain('The end.');
    await item.getByRole('button', { name: 'Show all' }).click();
    await item.getByText('The end.').waitFor();
    await item.getByRole('button', { name: 'Copy the answer' }).click();
    await settles(() => window.clipboard(), (await office.show(answered)).answer);

    expect(await ended.getByRole('listitem').count()).toBe(50);
    await ended.getByRole('button', { name: 'Show older errands' }).click();
    await ended.getByText('Old task 0').waitFor();
    await open.getByRole('button', { name: 'Cancel errand' }).click();
    await open.getByText('No errand is open.').waitFor();
    expect([await office.show(waiting), await office.show(answered)]).toMatchObject([
      { status: 'cancelled' },
      { collected: false },
    ]);
    await item.first().getByRole('button', { name: 'api', exact: true }).click();
    await window.isOn('api');
  });
});

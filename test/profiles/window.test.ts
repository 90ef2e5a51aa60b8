import { describeInBrowser } from '../rig/browser';
import { APP, appKeys, settles } from '../rig/window';
import { HOUR, Tenants } from './tenants';

let tenants, belay, stubs, backend;
beforeEach(async () => ({ belay, stubs, backend } = tenants = await Tenants.start()));
afterEach(() => belay.dispose());

const inHours = (hours) => Date.now() + hours * HOUR;
const reads = (locator, pattern) =>
  settles(
    async () => (await locator.allInnerTexts()).join(' ').replace(/\s+/g, ' '),
    (text) => pattern.test(text),
  );

function serveQuota() {
  const windows = [
    { durationMinutes: 300, usedPercent: 100, resetsAt: inHours(2) },
    { durationMinutes: 10080, usedPercent: 82, resetsAt: inHours(100) },
    {
      durationMinutes: 10080,
      label: '<b>A model with a very long name indeed</b>',
      usedPercent: 9,
      resetsAt: inHours(-1),
    },
  ];
  backend.serve('/quota/home@example.com', { body: { plan: 'Max', windows } });
  backend.serve('/quota/work@example.com', {
    body: { plan: 'Team', windows: [{ durationMinutes: 300, usedPercent: 12, resetsAt: inHours(4) }] },
  });
}

describeInBrowser('accounts in the window', (browser) => {
  it('shows gauges, and adds, logs in, prefers, renames and removes a profile', async () => {
    serveQuota();
    await belay.call('projects.add', { path: belay.project });
    const window = await browser.open(belay);
    const { page, stage, dialog, keyboard } = window;
    const row = (name) => stage.getByRole('region', { name: 'Tenant' }).getByRole('listitem', { name, exact: true });
    const act = async (name, item) => {
      await row(name).getByRole('button', { name: 'Account actions' }).click();
      await page.getByRole('menuitem', { name: item }).click();
    };
    await keyboard.press(appKeys('q'));
    await reads(
      row('default'),
      /home@example.com · Max 5-hour 100% used Resets .* Read just now 7-day 82% used .*<b>.*Not read since its reset/,
    );
    expect(await row('default').getByRole('img', { name: 'Ahead of pace' }).count()).toBe(1);
    await reads(stage.getByRole('region', { name: 'Stub' }), /Stub has one account.*reads no quota/);

    await stage.getByRole('button', { name: 'Add profile' }).click();
    await keyboard.type('default\n');
    await window.refusal("stands for the CLI's own account");
    await window.shot('profile-add');
    await dialog.getByLabel('Name').fill('work');
    await window.submitAndClose('Add and log in');
    await window.isOn('Log in to Tenant (work)');
    const login = await stubs.next();
    await login.run('printf work@example.com > "$TENANT_HOME/login"');
    login.exit(0);
    await stage.getByText('Logged in as work@example.com.').waitFor();
    await window.shot('profile-login');
    await stage.getByRole('button', { name: 'Done' }).click();
    await reads(row('work'), /work@example.com · Team 5-hour 12% used/);

    await tenants.add('spare', { loggedIn: false });
    backend.serve('/quota/work@example.com', { status: 503 });
    await stage.getByRole('button', { name: 'Ask again' }).click();
    await reads(row('work'), /12% used .* status 503/);
    await reads(row('spare'), /^spare Logged out Log in$/);
    await window.shot('accounts');

    await stage.getByRole('button', { name: 'Project defaults' }).click();
    await dialog.getByLabel('~/shop').selectOption('work');
    await settles(() => dialog.getByLabel('~/shop').inputValue(), 'work');
    await window.shot('profile-defaults');
    await window.submitAndClose('Done');
    await act('work', 'Rename…');
    await dialog.getByLabel('Name').fill('Day job');
    await window.submitAndClose('Rename');
    await act('spare', 'Remove…');
    await window.submitAndClose('Remove');
    await row('spare').waitFor({ state: 'detached' });

    await keyboard.press(`${APP}+n`);
    await dialog.getByRole('radio', { name: 'Tenant' }).check();
    await reads(
      dialog.getByLabel('Profile').locator('option'),
      /^The project’s: Day job default · 5-hour 100% Day job · 5-hour 12%$/,
    );
    await dialog.getByLabel('Profile').selectOption('default');
    await window.shot('profile-new-session');
    await window.submitAndClose('Start');
    expect((await stubs.next()).env.SEEN_HOME).toBe(tenants.home);
  });

  it("offers another profile at a usage limit, with each account's quota", async () => {
    serveQuota();
    const work = await tenants.add('work');
    await tenants.add('spare', { loggedIn: false });
    const session = await tenants.openTalking({ name: 'Fix the cart' });
    const window = await browser.open(belay);
    const { stage, dialog, footer } = window;
    await window.select('Fix the cart');
    await reads(footer, /default 5-hour 100%/);
    await footer.getByRole('button', { name: '5-hour' }).click();
    await reads(dialog, /7-day 82% used/);
    await window.shot('quota-footer');
    await window.keyboard.press('Escape');

    await session.report({ type: 'promptSubmitted' }, { type: 'turnEnded', outcome: 'limited' });
    await stage.getByRole('button', { name: 'Continue in another profile' }).waitFor();
    await window.shot('move-offer');
    await stage.getByRole('button', { name: 'Continue in another profile' }).click();
    await reads(dialog, /default .*Current 5-hour 100% used.* work .*12% used.* spare Logged out/);
    expect(await dialog.getByRole('radio', { disabled: false }).count()).toBe(1);
    expect(await dialog.getByRole('button', { name: 'Continue', exact: true }).isDisabled()).toBe(true);
    await dialog.getByRole('radio', { name: 'work' }).check();
    await window.shot('move');
    await window.submitAndClose('Continue');
    expect((await stubs.next(session)).env.SEEN_HOME).toBe(work.path);
    await reads(footer, /work 5-hour 12%/);
  });
});

import { describeInBrowser } from '../rig/browser';
import { describeWith } from '../rig/needs';
import { Cell, TOOLS } from './cell';

describeWith(TOOLS, 'confining from the window', () => {
  let cell;
  beforeEach(async () => (cell = await new Cell().ready()));
  afterEach(() => cell.belay.dispose());

  describeInBrowser('the new-session dialog', (browser) => {
    it('says what a confined agent can do and is granted, marks its card, and warns before an unconfined one', async () => {
      const { belay, stubs } = cell;
      await cell.set('sessions.defaultProvider', 'stub');
      await stubs.openReady({ name: 'free' });
      const window = await browser.open(belay);
      const { page, dialog } = window;
      const box = dialog.getByRole('checkbox', { name: /^Confine/ });
      const newSession = () =>
        page
          .getByRole('button', { name: /^New session/ })
          .first()
          .click();

      await newSession();
      await dialog.getByText('can edit but not commit').waitFor();
      expect(await box.isChecked()).toBe(false);
      await box.check();
      await dialog.getByText('Grants for this project').click();
      await dialog.getByRole('checkbox', { name: /^ssh agent It can sign in/ }).click();
      await dialog.locator('summary', { hasText: 'ssh agent, Paths to read' }).waitFor();
      await window.shot('sandbox-dialog');
      await dialog.getByLabel('Name', { exact: true }).fill('walled');
      await window.submitAndClose('Start');
      expect((await stubs.next()).env.BELAY_SANDBOX).toBe('readOnly');
      await window.card('walled').getByRole('img', { name: 'Confined, with grants: Paths to read' }).waitFor();
      expect(
        await window
          .card('free')
          .getByRole('img', { name: /Confined/ })
          .count(),
      ).toBe(0);
      await window.shot('sandbox-card');

      await newSession();
      await dialog.getByRole('checkbox', { name: /^Confine/, checked: true }).uncheck();
      await dialog.getByText('A confined session has worked in this checkout').waitFor();
      await window.shot('sandbox-warning');
      await window.submitAndClose('Start');
      expect((await stubs.next()).env.BELAY_SANDBOX).toBeUndefined();
    });
  });
});

import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { APP, settles } from '../rig/window';

let belay, stubs;
beforeAll(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterAll(() => belay.dispose());

// On a Mac the palette has ⌘K, which no terminal sends.
const itOffMac = process.platform === 'darwin' ? it.skip : it;

describeInBrowser("the window's own keys", (browser) => {
  itOffMac('leave an agent every Ctrl and Alt key, and reach each part around the terminal', async () => {
    const stub = await stubs.openReady({ name: 'api' });
    const window = await browser.open(belay);
    const { page, keyboard, dialog } = window;
    await window.shows('>');

    await keyboard.press('Control+k');
    await dialog.getByText('Ctrl+K again sends it to the terminal').waitFor();
    await keyboard.press('Control+k');
    await settles(() => stub.input, '\x0b');
    await window.terminalHasFocus();

    await stub.write('half a thought');
    await window.card('api').getByRole('img', { name: /draft/i }).waitFor();
    let sent = stub.input;
    for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
      await keyboard.press(`Control+${letter}`);
      await keyboard.press(`Alt+${letter}`);
      sent += `${String.fromCharCode(letter.charCodeAt(0) & 0x1f)}\x1b${letter}`;
    }
    await settles(() => stub.input, sent);
    await keyboard.press(`${APP}+/`);
    await dialog.getByRole('combobox').waitFor();
    await keyboard.press('Escape');
    await window.terminalHasFocus();

    await keyboard.press(`${APP}+d`);
    const parts = [window.stage.locator('header'), page.getByRole('complementary'), window.sidebar, window.terminal];
    for (const part of parts) {
      await keyboard.press(`${APP}+v`);
      await part.locator(':focus').waitFor({ state: 'attached' });
    }
    expect(stub.input).toBe(sent);
  });
});

import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { eventually } from './waiting';

const isMac = process.platform === 'darwin';
/** The modifiers of the window's shortcuts, of its editing keys, and of a click on a link. */
export const APP = isMac ? 'Control+Meta' : 'Control+Alt';
export const EDIT = isMac ? 'Meta' : 'Control+Shift';
export const LINK = isMac ? 'Meta' : 'Control';

/** One of the window's shortcuts, also where macOS has the usual keys. */
export const appKeys = (key) => `${APP}${isMac && /^[qfd]$/.test(key) ? '+Alt' : ''}+${key}`;

/** Resolves with what `read` gives once that equals `wanted` or passes it, and fails with the last reading. */
export async function settles(read, wanted) {
  let last;
  const passes = async () => {
    last = await read();
    return typeof wanted === 'function' ? wanted(last) : isDeepStrictEqual(last, wanted);
  };
  await eventually(passes, typeof wanted === 'function' ? wanted : JSON.stringify(wanted)).catch((error) => {
    error.message += `\nLast seen: ${JSON.stringify(last, null, 1)}`;
    throw error;
  });
  return last;
}

/** The window as a user meets it: by roles, names and what is drawn. */
export class BelayWindow {
  constructor(page) {
    this.page = page;
    this.keyboard = page.keyboard;
    this.sidebar = page.getByRole('navigation', { includeHidden: true });
    this.stage = page.getByRole('main');
    this.footer = page.getByRole('contentinfo');
    this.dialog = page.getByRole('dialog');
    this.terminal = page.getByRole('region', { name: 'Terminal', exact: true });
    this.needsYou = page.getByRole('region', { name: 'Needs you' });
    this.toasts = page.getByRole('region', { name: 'Messages' });
    this.banner = page.getByRole('alert').filter({ hasText: 'Reconnecting' });
  }

  project(name) {
    return this.sidebar.getByRole('region', { name, exact: true });
  }

  card(name) {
    return this.sidebar.getByRole('listitem', { name, exact: true });
  }

  checkout(branch) {
    return this.sidebar.getByRole('group', { name: branch, exact: true });
  }

  /** Waits until git's signs in a checkout's own row read exactly so. */
  checkoutShows(branch, signs) {
    const row = this.checkout(branch).getByRole('button').first();
    return settles(
      async () => (await row.locator(':scope > :last-child').innerText()).replace(/\s+/g, ' ').trim(),
      signs,
    );
  }

  async chooseForCheckout(branch, name) {
    await this.checkout(branch).getByRole('button', { name: 'Checkout actions' }).click();
    await this.page.getByRole('menuitem', { name, exact: true }).click();
  }

  toast(hasText) {
    return this.toasts.getByRole('listitem').filter({ hasText });
  }

  /** Waits until a card has each of the texts. */
  cardShows(name, ...texts) {
    return settles(
      async () => (await this.card(name).allInnerTexts()).join(),
      (shown) => texts.every((text) => shown.includes(text)),
    );
  }

  unreadMark(name) {
    return this.card(name).getByRole('img', { name: 'Unread' });
  }

  /** Waits until the stage shows a session. */
  isOn(name) {
    return this.stage.getByRole('heading', { name, exact: true }).waitFor();
  }

  async select(name) {
    await this.card(name)
      .getByRole('button')
      .first()
      .click({ position: { x: 12, y: 12 } });
    await this.isOn(name);
  }

  async chooseFromMenu(name, item) {
    await this.card(name).getByRole('button', { name: 'Session actions' }).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  /** Presses one of the dialog's buttons. */
  submit(name) {
    return this.dialog.getByRole('button', { name, exact: true }).click();
  }

  async submitAndClose(name) {
    await this.submit(name);
    await this.dialog.waitFor({ state: 'detached' });
  }

  /** Waits until the dialog gives this reason for not going on. */
  refusal(hasText) {
    return this.dialog.getByRole('alert').filter({ hasText }).waitFor();
  }

  /** With SCREENSHOTS set to a folder, saves the window there in both themes, for a person to look at. */
  async shot(name) {
    const folder = process.env.SCREENSHOTS;
    for (const colorScheme of folder ? ['dark', 'light'] : []) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.screenshot({ path: `${folder}/${name}-${colorScheme}.png` });
    }
  }

  /** The terminal's rows as they are drawn. */
  async rows() {
    const rows = await this.page.locator('.xterm-rows > div').allTextContents();
    return rows.map((row) => row.replaceAll('\u00a0', ' ').trimEnd());
  }

  /** Resolves with the rows once one of them holds the text. */
  shows(text) {
    return settles(
      () => this.rows(),
      (rows) => rows.some((row) => row.includes(text)),
    );
  }

  /** Waits until keys would go to the terminal. */
  terminalHasFocus() {
    return this.page.locator('.xterm-helper-textarea:focus').waitFor({ state: 'attached' });
  }

  /** In pixels: one cell, where the cells begin, and the pane that they should fill. */
  geometry({ cols, rows }) {
    return this.terminal.evaluate(
      (pane, size) => {
        const { x, y, width, height } = pane.querySelector('.xterm-screen').getBoundingClientRect();
        const { right, bottom } = pane.getBoundingClientRect();
        const cell = { width: width / size.cols, height: height / size.rows };
        return { x, y, cell, spare: { width: right - x - width, height: bottom - y - height } };
      },
      { cols, rows },
    );
  }

  /** Whether a terminal of this size is what is drawn, with no room for another row or column beside the scrollbar. */
  async isFilledBy(size) {
    const { cell, spare } = await this.geometry(size);
    const snug = (left, margin, step) => left >= margin - 1 && left < margin + step + 1;
    return (
      (await this.rows()).length === size.rows &&
      snug(spare.width, 14, cell.width) &&
      snug(spare.height, 4, cell.height)
    );
  }

  /** The middle of a cell, counted from zero, in a terminal of the given size. */
  async pointAt(size, column, row) {
    const { x, y, cell } = await this.geometry(size);
    return [x + (column + 0.5) * cell.width, y + (row + 0.5) * cell.height];
  }

  /** Resizes the window until its pane has room for exactly `wanted`. `drawn` is the terminal's size now. */
  async makeRoomFor(wanted, drawn) {
    const { cell } = await this.geometry(drawn);
    const width = Math.round((wanted.cols + 0.5) * cell.width + 26);
    const height = Math.round((wanted.rows + 0.5) * cell.height + 12);
    // The sidebar shrinks with the window, so it takes a few steps.
    await eventually(async () => {
      const [pane, viewport] = [await this.terminal.boundingBox(), this.page.viewportSize()];
      const [wider, taller] = [Math.round(width - pane.width), Math.round(height - pane.height)];
      await this.page.setViewportSize({ width: viewport.width + wider, height: viewport.height + taller });
      return Math.abs(wider) <= 1 && taller === 0;
    }, 'the pane to have that size');
  }

  /** Waits until all that a stub has written is drawn, even out of view, by having it copy a mark. */
  async caughtUpWith(stub) {
    const mark = randomUUID();
    await stub.write(`\x1b]52;c;${btoa(mark)}\x07`);
    await settles(() => this.clipboard(), mark);
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  setClipboard(text) {
    return this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
  }

  async reload() {
    await this.page.reload();
    await this.sidebar.waitFor();
  }
}

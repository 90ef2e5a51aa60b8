import { APP, settles } from '../rig/window';

/** The dock's Changes tab, as a user meets it. */
export class ChangesTab {
  constructor(window) {
    this.window = window;
    this.page = window.page;
    this.dock = this.page.getByRole('complementary', { name: 'Dock' });
    this.diff = this.dock.getByRole('region', { name: 'Diff' });
    this.tree = this.dock.getByRole('list', { name: 'Changed files' });
    this.comments = this.diff.getByRole('article');
  }

  static async open(window) {
    await window.terminal.waitFor();
    await window.keyboard.press(`${APP}+c`);
    const tab = new ChangesTab(window);
    await tab.dock.getByRole('radio', { name: 'Uncommitted' }).waitFor();
    return tab;
  }

  button = (name) => this.dock.getByRole('button', { name, exact: true });
  scope = (name) => this.dock.getByRole('radio', { name }).click();
  says = (text) => this.dock.getByText(text).waitFor();
  header = (path) => this.diff.getByRole('group', { name: path, exact: true });
  rowsOf = (path) => this.diff.locator(`[data-path=${JSON.stringify(path)}]`);
  line = (path, name) => this.rowsOf(path).getByRole('button', { name, exact: true });

  async choose(name) {
    await this.button('Diff actions').click();
    await this.page.getByRole('menuitem', { name }).click();
  }

  /** Waits until the changed lines that are drawn are exactly these, each after its sign. */
  shows(...wanted) {
    const read = (lines) => lines.map((line) => (line.tagName === 'INS' ? '+' : '-') + line.textContent);
    return settles(() => this.diff.locator('ins, del').evaluateAll(read), wanted);
  }

  async comment(text) {
    await this.dock.getByRole('textbox', { name: 'Comment' }).fill(text);
    await this.window.keyboard.press('Enter');
    await this.comments.filter({ hasText: text }).waitFor();
  }

  /** How far below the top of the diff a text stands, or null while it is not drawn. */
  placeOf(text) {
    return this.diff.evaluate((diff, wanted) => {
      const line = [...diff.querySelectorAll('code')].find(({ textContent }) => textContent === wanted);
      return line ? Math.round(line.getBoundingClientRect().top - diff.getBoundingClientRect().top) : null;
    }, text);
  }
}

import { LINK, settles } from '../rig/window';

/** The stage's panes as a user meets them. */
export class Panes {
  constructor(window) {
    this.window = window;
    this.all = window.stage.getByRole('group', { name: /^(Pane: |Empty pane$)/ });
    this.dividers = window.stage.getByRole('separator', { name: 'Resize the panes' });
  }

  of(name) {
    return this.window.stage.getByRole('group', { name: `Pane: ${name}`, exact: true });
  }

  /** Waits for exactly these panes, from the left and from the top. A `*` marks the one in which keys would land. */
  are(...wanted) {
    const read = (panes) =>
      panes.map((pane) => {
        const hasKeys = pane.ariaCurrent === 'true' && pane.querySelector(':is(textarea, input):focus');
        // The label fences a name that runs right to left.
        return pane.ariaLabel.replace(/^Pane: |[\u2068\u2069]/g, '') + (hasKeys ? '*' : '');
      });
    return settles(() => this.all.evaluateAll(read), wanted);
  }

  /** Each pane's left, top, width and height, in hundredths of the stage. */
  places() {
    return this.all.evaluateAll((panes) => {
      const stage = document.querySelector('main').getBoundingClientRect();
      return panes.map((pane) => {
        const { x, y, width, height } = pane.getBoundingClientRect();
        const fractions = [(x - stage.x) / stage.width, (y - stage.y) / stage.height];
        return [...fractions, width / stage.width, height / stage.height].map((part) => Math.round(part * 100));
      });
    });
  }

  shows(name, text) {
    return this.of(name).locator('.xterm-rows').getByText(text).waitFor();
  }

  /** A point of a pane, in fractions of it. */
  async pointIn(name, across, down) {
    const { x, y, width, height } = await this.of(name).boundingBox();
    return [x + width * across, y + height * down];
  }
}

/** Runs what the palette offers first for its whole name. */
export async function fromPalette({ keyboard, dialog }, name) {
  await keyboard.press(`${LINK}+k`);
  await dialog.locator('input:focus').waitFor();
  await keyboard.insertText(name);
  await dialog.getByRole('option', { name, selected: true }).waitFor();
  await keyboard.press('Enter');
}

import type { TerminalColors } from '@belay/sdk';
import type { Terminal } from '@xterm/headless';

/** What programs are told until a window has given its own colours. */
export const DEFAULT_COLORS: TerminalColors = {
  foreground: '#e5e5e5',
  background: '#000000',
  cursor: '#e5e5e5',
  // prettier-ignore
  ansi: [
    '#000000', '#cd0000', '#00cd00', '#cdcd00', '#0000ee', '#cd00cd', '#00cdcd', '#e5e5e5',
    '#7f7f7f', '#ff0000', '#00ff00', '#ffff00', '#5c5cff', '#ff00ff', '#00ffff', '#ffffff',
  ],
};

const PALETTE = 4;
const FOREGROUND = 10;
const RESET_OFFSET = 100;

const hex = (level: number) => level.toString(16).padStart(2, '0');

/** Past the sixteen of the theme come a 6×6×6 cube and 24 greys, the same in every terminal. */
function paletteColor(index: number, colors: TerminalColors): string | undefined {
  if (index < 16) return colors.ansi[index];
  if (index > 255) return undefined;
  if (index >= 232) return `#${hex(8 + (index - 232) * 10).repeat(3)}`;
  const steps = [36, 6, 1].map((weight) => Math.floor((index - 16) / weight) % 6);
  return `#${steps.map((step) => hex(step === 0 ? 0 : 55 + step * 40)).join('')}`;
}

function asXColor(color: string): string {
  return `rgb:${[1, 3, 5].map((at) => color.slice(at, at + 2).repeat(2)).join('/')}`;
}

/** Answers OSC 4, 10, 11 and 12, which headless xterm leaves open, and remembers the colours that a program set. */
export class ColorQueries {
  /** By the colour's address in its sequence, such as `11` or `4;3`. */
  private readonly overrides = new Map<string, string>();

  constructor(
    { parser }: Terminal,
    private readonly colors: () => TerminalColors,
    private readonly answer: (reply: string) => void,
  ) {
    const on = (code: number, handle: (parts: string[]) => void) =>
      parser.registerOscHandler(code, (data) => (handle(data.split(';').filter(Boolean)), true));

    on(PALETTE, (parts) => {
      for (let at = 0; at + 1 < parts.length; at += 2) {
        const index = Number(parts[at]);
        if (Number.isInteger(index))
          this.queryOrSet(`${PALETTE};${index}`, parts[at + 1], paletteColor(index, colors()));
      }
    });
    on(PALETTE + RESET_OFFSET, (indexes) => {
      for (const address of this.overrides.keys()) {
        const index = address.split(';')[1];
        if (index && (indexes.length === 0 || indexes.includes(index))) this.overrides.delete(address);
      }
    });
    for (const code of [10, 11, 12]) {
      // Further parameters address the colours that follow: `10;?;?` asks for both text and background.
      on(code, (parts) => parts.forEach((spec, offset) => this.special(code + offset, spec)));
      on(code + RESET_OFFSET, () => this.overrides.delete(String(code)));
    }
  }

  serialize(): string {
    return [...this.overrides].map(([address, spec]) => `\x1b]${address};${spec}\x1b\\`).join('');
  }

  private special(code: number, spec: string): void {
    const { foreground, background, cursor } = this.colors();
    this.queryOrSet(String(code), spec, [foreground, background, cursor][code - FOREGROUND]);
  }

  private queryOrSet(address: string, spec: string | undefined, themeColor: string | undefined): void {
    if (!spec || !themeColor) return;
    if (spec === '?') this.answer(`\x1b]${address};${this.overrides.get(address) ?? asXColor(themeColor)}\x1b\\`);
    // A program could otherwise have any text of its choosing sent back to it as if typed.
    else if (/^(#[0-9a-f]{3,12}|rgb:[0-9a-f/]{5,14})$/i.test(spec)) this.overrides.set(address, spec);
  }
}

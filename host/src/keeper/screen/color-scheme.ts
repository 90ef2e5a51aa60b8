import type { TerminalColors } from '@belay/sdk';
import type { Terminal } from '@xterm/headless';

/** A program that sets this mode is told when the colours change. */
export const SCHEME_REPORTS = 2031;
const SCHEME_QUERY = 996;

function isDark(color: string): boolean {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128;
}

/** Tells a program whether the theme is dark or light: when it asks, and if it has asked for that, on a change. */
export class ColorScheme {
  private isWanted = false;

  constructor(
    { parser }: Terminal,
    private readonly colors: () => TerminalColors,
    private readonly answer: (reply: string) => void,
  ) {
    // Each returns false unless the sequence is about this alone, so that xterm sees it too.
    for (const final of ['h', 'l']) {
      parser.registerCsiHandler({ prefix: '?', final }, (modes) => {
        if (modes.includes(SCHEME_REPORTS)) this.isWanted = final === 'h';
        return false;
      });
    }
    parser.registerEscHandler({ final: 'c' }, () => (this.isWanted = false));
    parser.registerCsiHandler({ prefix: '?', final: 'n' }, ([query]) => {
      if (query === SCHEME_QUERY) this.report();
      return query === SCHEME_QUERY;
    });
    parser.registerCsiHandler({ prefix: '?', intermediates: '$', final: 'p' }, ([mode]) => {
      if (mode === SCHEME_REPORTS) answer(`\x1b[?${SCHEME_REPORTS};${this.isWanted ? 1 : 2}$y`);
      return mode === SCHEME_REPORTS;
    });
  }

  changed(): void {
    if (this.isWanted) this.report();
  }

  private report(): void {
    this.answer(`\x1b[?997;${isDark(this.colors().background) ? 1 : 2}n`);
  }
}

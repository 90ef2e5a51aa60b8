import type { TerminalColors } from '@belay/sdk';

/** The terminal's colours, each as `#rrggbb`. */
export interface Palette extends TerminalColors {
  selection: string;
  match: string;
  activeMatch: string;
  scrollbar: string;
}

/** A token resolves to one colour only where it is used, so it is tried on an element. */
function readColor(token: string): string {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.color = `var(${token})`;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return `#${channels
    .slice(0, 3)
    .map((level) => Number(level).toString(16).padStart(2, '0'))
    .join('')}`;
}

export function readPalette(): Palette {
  return {
    foreground: readColor('--terminal-foreground'),
    background: readColor('--terminal-background'),
    cursor: readColor('--terminal-cursor'),
    ansi: Array.from({ length: 16 }, (_, index) => readColor(`--ansi-${index}`)),
    selection: readColor('--terminal-selection'),
    match: readColor('--terminal-match'),
    activeMatch: readColor('--terminal-match-active'),
    scrollbar: readColor('--line-strong'),
  };
}

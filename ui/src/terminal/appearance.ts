import type { Preferences } from '@belay/sdk';
import type { ITerminalOptions, ITheme } from '@xterm/xterm';
import type { Palette } from '../theme';

// prettier-ignore
const ANSI_NAMES = [
  'black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white',
  'brightBlack', 'brightRed', 'brightGreen', 'brightYellow', 'brightBlue', 'brightMagenta', 'brightCyan', 'brightWhite',
] as const satisfies (keyof ITheme)[];

/** A program keeps the colours that it chose for the other theme. Below this they vanish; above it, dim text is not. */
const MINIMUM_CONTRAST = 3;

export function themeOf(palette: Palette): ITheme {
  return {
    ...Object.fromEntries(ANSI_NAMES.map((name, index) => [name, palette.ansi[index]])),
    foreground: palette.foreground,
    background: palette.background,
    cursor: palette.cursor,
    cursorAccent: palette.background,
    selectionBackground: palette.selection,
    scrollbarSliderBackground: palette.scrollbar,
  };
}

export function optionsOf(preferences: Preferences): ITerminalOptions {
  const fallbackFonts = getComputedStyle(document.documentElement).getPropertyValue('--font-mono');
  return {
    fontFamily: [preferences['terminal.fontFamily'], fallbackFonts].filter(Boolean).join(', '),
    fontSize: preferences['terminal.fontSize'],
    lineHeight: 1.15,
    scrollback: preferences['terminal.scrollback'],
    minimumContrastRatio: MINIMUM_CONTRAST,
  };
}

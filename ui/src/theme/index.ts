export { themeCommands, THEME_MENU } from './theme-commands';
export type { Palette } from './palette';
export { followTheme, usePalette } from './theme';
export { importTheme } from './import-theme';

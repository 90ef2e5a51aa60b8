export { themeCommands, ThemeMenu } from './theme-menu';
export type { Palette } from './palette';
export { followTheme, usePalette } from './theme';
export { importTheme } from './import-theme';

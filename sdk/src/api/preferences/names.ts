/** Apart from the schemas, so that the window can use them without loading zod. */

export const LANGUAGES = ['en', 'pt-BR', 'zh-CN'] as const;
export type Language = (typeof LANGUAGES)[number];

export const FOOTER_ITEMS = [
  'model',
  'effort',
  'mode',
  'turns',
  'context',
  'cost',
  'handsOn',
  'profile',
  'quota',
  'errands',
  'branch',
  'port',
  'folder',
] as const;

/** The colours that a theme can set. Each is a variable of the window's style sheet. */
export const THEME_COLORS = [
  ...['surface', 'surface-side', 'surface-raised', 'surface-field', 'surface-hover', 'surface-selected'],
  ...['line', 'line-strong', 'text', 'text-muted', 'text-faint', 'text-on-fill'],
  ...['accent', 'accent-fill', 'danger-fill'],
  ...['state-ready', 'state-busy', 'state-waiting', 'state-done', 'state-failed'],
  ...['terminal-background', 'terminal-foreground', 'terminal-cursor', 'terminal-selection'],
  ...Array.from({ length: 16 }, (_, index) => `ansi-${index}`),
];

import { z } from 'zod';
import { setting } from '../setting';
import { FOOTER_ITEMS, LANGUAGES, THEME_COLORS } from './names';

const color = z.string().regex(/^#([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})$/i, 'must be a colour such as #1a2b3c');

const theme = <Kind extends 'light' | 'dark'>(kind: Kind) =>
  z
    .strictObject({
      name: z.string().min(1).max(100),
      kind: z.literal(kind),
      colors: z.partialRecord(z.enum(THEME_COLORS), color),
    })
    .nullable();

/** Empty for a command that has none. */
const keys = z
  .string()
  .regex(
    /^((Ctrl\+)?(Alt\+)?(Shift\+)?(Meta\+)?([!-`{-~]|[A-Z][A-Za-z0-9]+))?$/,
    'must be keys such as Ctrl+Alt+Shift+N',
  );

export const preferenceSettings = {
  'agents.language': setting('The language of what Belay writes to agents', z.enum(LANGUAGES), 'en'),
  'appearance.language': setting('The language of the window', z.enum(['system', ...LANGUAGES]), 'system'),
  'appearance.lightTheme': setting('Colours in place of the light theme', theme('light'), null),
  'appearance.darkTheme': setting('Colours in place of the dark theme', theme('dark'), null),
  'appearance.fontFamily': setting("The window's font; empty for the default", z.string().max(200), ''),
  'footer.hidden': setting('What the footer leaves out', z.array(z.enum(FOOTER_ITEMS)), []),
  'tour.show': setting('Show the first-run tour in the next window', z.boolean(), true),
  'shortcuts.keys': setting("Keys in place of a command's own, by its id", z.record(z.string().max(100), keys), {}),
};

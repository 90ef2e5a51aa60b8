import { THEME_COLORS, type Preferences } from '@belay/sdk';
import { create } from 'zustand';
import { call, reportUnlessDisconnected, socket } from '../connection';
import { onWorkspaceChange } from '../workspace';
import { readPalette, type Palette } from './palette';

/** The host has the settings. This copy spares a reload the flash of the other theme. */
const LAST_LOOK_KEY = 'belay.lastLook';

export const usePalette = create<Palette>(readPalette);

/** Programs ask the keeper for the terminal's colours, and choose their own theme by the answer. */
function tellPrograms(): void {
  const { foreground, background, cursor, ansi } = usePalette.getState();
  call('terminals.setColors', { foreground, background, cursor, ansi }).catch(reportUnlessDisconnected);
}

type Look = Pick<
  Preferences,
  'appearance.theme' | 'appearance.lightTheme' | 'appearance.darkTheme' | 'appearance.fontFamily'
>;

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
let shown = '';

function paint(look: Partial<Look>): void {
  const { dataset, style } = document.documentElement;
  const { 'appearance.theme': theme = 'system', 'appearance.fontFamily': font } = look;
  const isDark = theme === 'system' ? prefersDark.matches : theme === 'dark';
  const colors = look[isDark ? 'appearance.darkTheme' : 'appearance.lightTheme']?.colors;
  dataset.theme = theme;
  for (const name of THEME_COLORS) style.setProperty(`--${name}`, colors?.[name] ?? '');
  style.setProperty('--font', font ? `${font}, system-ui, sans-serif` : '');
  usePalette.setState(readPalette());
  tellPrograms();
}

function applyLook(json: string): void {
  if (json === shown) return;
  localStorage.setItem(LAST_LOOK_KEY, (shown = json));
  paint(JSON.parse(json) as Partial<Look>);
}

export function followTheme(): void {
  applyLook(localStorage.getItem(LAST_LOOK_KEY) ?? '{}');
  let seen: Preferences | undefined;
  onWorkspaceChange(({ preferences }) => {
    if (preferences === seen) return;
    seen = preferences;
    applyLook(
      JSON.stringify(Object.fromEntries(Object.entries(preferences).filter(([key]) => key.startsWith('appearance.')))),
    );
  });
  prefersDark.addEventListener('change', () => paint(JSON.parse(shown) as Partial<Look>));
  socket.on('workspace', tellPrograms);
}

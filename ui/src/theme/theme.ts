import { create } from 'zustand';
import { call, reportUnlessDisconnected, socket } from '../connection';
import { onWorkspaceChange } from '../workspace';
import { readPalette, type Palette } from './palette';

/** The host has the setting. This copy spares a reload the flash of the other theme. */
const LAST_THEME_KEY = 'belay.lastTheme';

export const usePalette = create<Palette>(readPalette);

/** Programs ask the keeper for the terminal's colours, and choose their own theme by the answer. */
function tellPrograms(): void {
  const { foreground, background, cursor, ansi } = usePalette.getState();
  call('terminals.setColors', { foreground, background, cursor, ansi }).catch(reportUnlessDisconnected);
}

function repaint(): void {
  usePalette.setState(readPalette());
  tellPrograms();
}

function applyTheme(theme: string): void {
  const { dataset } = document.documentElement;
  if (dataset.theme === theme) return;
  dataset.theme = theme;
  localStorage.setItem(LAST_THEME_KEY, theme);
  repaint();
}

export function followTheme(): void {
  applyTheme(localStorage.getItem(LAST_THEME_KEY) ?? 'system');
  onWorkspaceChange(({ preferences }) => applyTheme(preferences['appearance.theme']));
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', repaint);
  socket.on('workspace', tellPrograms);
}

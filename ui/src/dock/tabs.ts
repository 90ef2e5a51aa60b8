import type { Session } from '@belay/sdk';
import type { ComponentType } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { commandsOn } from '../commands';
import { focusHome } from '../kit';
import type { StringKey } from '../strings';

export interface SessionTab {
  id: string;
  title: StringKey;
  /** Fills the dock. It exists only while its tab shows, and anew for each session. It may be `lazy`. */
  View: ComponentType<{ session: Session }>;
}

interface DockTab extends SessionTab {
  /** Tabs stand in rising order. */
  order: number;
}

interface DockState {
  open: boolean;
  tab: string | null;
  width: number;
}

export const DEFAULT_WIDTH = 560;
export const LEAST_WIDTH = 320;

export const tabs: DockTab[] = [];

export const useDock = create(
  persist<DockState>(() => ({ open: false, tab: null, width: DEFAULT_WIDTH }), { name: 'belay.dock' }),
);

/** Called before the window is first drawn. */
export function addDockTab(tab: DockTab): void {
  tabs.push(tab);
  tabs.sort((a, b) => a.order - b.order);
}

export const showDockTab = (tab: string) => void useDock.setState({ open: true, tab });

export const onDockTabShown = (listener: (tab: string) => void) =>
  useDock.subscribe(({ open, tab }) => open && tab && listener(tab));

export function closeDock(): void {
  useDock.setState({ open: false });
  focusHome();
}

/** The dock is about the selected session, so its commands apply only while there is one. */
export const dockCommand = commandsOn('group.dock', ({ session }) => session);

import type { InputOf } from '@belay/sdk';
import { call } from '../connection';
import { showSideBySide } from '../layouts';
import { select } from '../navigation';
import { paneSize } from '../terminal';

/** Starts a session at the pane's size, and shows it. */
export async function openSession(request: InputOf<'sessions.open'>): Promise<void> {
  select(await call('sessions.open', { ...request, size: paneSize() }));
}

/** Starts a race, and shows its contenders side by side. */
export async function openRace(request: InputOf<'races.start'>): Promise<void> {
  const { sessions } = await call('races.start', { ...request, size: paneSize() });
  showSideBySide(sessions.map(({ id }) => id));
}

import type { InputOf } from '@belay/sdk';
import { call } from '../connection';
import { select } from '../navigation';
import { paneSize } from '../terminal';

/** Starts a session at the pane's size, and shows it. */
export async function openSession(request: InputOf<'sessions.open'>): Promise<void> {
  select(await call('sessions.open', { ...request, size: paneSize() }));
}

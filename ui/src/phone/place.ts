import type { Session } from '@belay/sdk';
import { ChevronLeft } from 'lucide-react';
import { create } from 'zustand';
import type { Command } from '../commands';
import { isPhone } from '../connection';
import { select } from '../navigation';

/** The state of the history's entry for a session, so that the phone's own Back leads to the list. */
const IN_SESSION = 'belay.session';

const isInSession = () => history.state === IN_SESSION;

/** Whether the selected session covers the list. */
export const useInSession = create<boolean>(isInSession);

export function followHistory(): void {
  addEventListener('popstate', () => useInSession.setState(isInSession()));
}

export function enter(session: Session): void {
  select(session);
  if (!isInSession()) history.pushState(IN_SESSION, '');
  useInSession.setState(true);
}

export const backToList: Command = {
  id: 'phone.back',
  title: 'phone.back',
  group: 'group.navigation',
  icon: ChevronLeft,
  when: () => isPhone() && isInSession(),
  run: () => history.back(),
};

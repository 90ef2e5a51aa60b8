import type { SessionNotification } from '@belay/sdk';
import { announce } from '../kit';
import { select } from '../navigation';
import { t } from '../strings';
import { workspace } from '../workspace';
import { chime } from './chime';
import { isDesktopAllowed } from './permission';
import { THIS_WINDOW } from './presence';
import { useStanding } from './standing';

const TONES = { waiting: 'waiting', finished: 'done', failed: 'failed' } as const;

export function showCard(id: string): void {
  const session = workspace().sessions.get(id);
  if (session) select(session);
}

function onDesktop({ id, session, detail }: SessionNotification, title: string): Notification {
  const shown = new Notification(title, { body: detail, tag: id, icon: '/favicon.svg', silent: true });
  shown.onclick = () => {
    focus();
    showCard(session);
  };
  return shown;
}

/** Returns what takes it down again. */
function present(notification: SessionNotification): () => void {
  const { id, kind, name, detail, session } = notification;
  const { preferences } = workspace();
  const title = t(`notifications.${kind}`, { name });
  const action = { label: t('notifications.show'), run: () => showCard(session) };
  const dismissToast = announce({ key: id, tone: TONES[kind], title, detail, action });
  const desktop = preferences['notifications.desktop'] && isDesktopAllowed() ? onDesktop(notification, title) : null;
  if (preferences['notifications.sound']) chime(kind);
  return () => {
    dismissToast();
    desktop?.close();
  };
}

/** Shows each notification that the host gives to this window, for as long as it stands. */
export function presentNotifications(): void {
  const presented = new Map<string, () => void>();
  useStanding.subscribe(({ all }) => {
    const own = all.filter(({ window }) => window === THIS_WINDOW);
    for (const [id, takeDown] of presented) {
      if (own.some((each) => each.id === id)) continue;
      takeDown();
      presented.delete(id);
    }
    for (const each of own) if (!presented.has(each.id)) presented.set(each.id, present(each));
  });
  // Afterwards they could neither be withdrawn nor lead anywhere.
  addEventListener('pagehide', () => presented.forEach((takeDown) => takeDown()));
}

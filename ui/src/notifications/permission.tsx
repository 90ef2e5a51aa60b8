import { BellPlus } from 'lucide-react';
import { create } from 'zustand';
import { CommandIconButton, type Command } from '../commands';
import { toast } from '../kit';
import { t } from '../strings';
import { useWorkspace } from '../workspace';

/** Some browsers have no notifications at all. */
const permission = () => ('Notification' in window ? Notification.permission : undefined);

const useIsUndecided = create(() => permission() === 'default');

export const isDesktopAllowed = () => permission() === 'granted';

export const allowDesktop: Command = {
  id: 'notifications.allow',
  title: 'notifications.allow',
  group: 'group.window',
  icon: BellPlus,
  when: () => permission() !== undefined && !isDesktopAllowed(),
  run: async () => {
    const answer = await Notification.requestPermission();
    useIsUndecided.setState(answer === 'default', true);
    if (answer === 'denied') toast(t('notifications.blocked'));
  },
};

/** A browser asks its user only after a click, so this stays until they have answered. */
export function AllowDesktopButton() {
  const isWanted = useWorkspace(({ preferences }) => preferences['notifications.desktop']);
  return useIsUndecided() && isWanted && <CommandIconButton command={allowDesktop} target={{}} />;
}

import type { ResourceUse } from '@belay/sdk';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { call, reportUnlessDisconnected, socket } from '../connection';
import { t } from '../strings';
import { workspace } from '../workspace';

const EVERY_MS = 5000;

const useReadings = create<{ all: ResourceUse[] }>(() => ({ all: [] }));

function formatMemory(bytes: number): string {
  const megabytes = Math.round(bytes / 2 ** 20);
  return megabytes < 1000
    ? t('resources.megabytes', { amount: megabytes })
    : t('resources.gigabytes', { amount: Math.round(megabytes / 102.4) / 10 });
}

/** Asks while the window can be seen. The host measures nothing unasked. */
export function followResources(): void {
  const ask = () => {
    if (document.hidden || !workspace().preferences['resources.show']) return;
    call('resources.list', {}).then((all) => useReadings.setState({ all }), reportUnlessDisconnected);
  };
  socket.once('workspace', () => {
    setTimeout(ask);
    setInterval(ask, EVERY_MS);
    document.addEventListener('visibilitychange', ask);
  });
}

/** As text, so that a card renders again only when what it shows has changed. */
export function useReading(session: string): { memory: string; ports: string } | undefined {
  return useReadings(
    useShallow(({ all }) => {
      const use = all.find((each) => each.session === session);
      return use && { memory: formatMemory(use.memoryBytes), ports: use.ports.map((port) => `:${port}`).join(' ') };
    }),
  );
}

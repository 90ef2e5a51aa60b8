import type { Session } from '@belay/sdk';
import { Cpu, Folder, Gauge, GitBranch, MessagesSquare, SlidersHorizontal, type LucideIcon } from 'lucide-react';
import { useSelectedSession } from '../navigation';
import { t, type StringKey } from '../strings';
import { shortenHome, useWorkspace } from '../workspace';
import styles from './footer.module.css';

interface Item {
  label: Extract<StringKey, `footer.${string}`>;
  icon: LucideIcon;
  monospace?: boolean;
  /** Nothing for what is not known, which is then left out. */
  read: (session: Session, home: string) => string | null;
}

const ITEMS: Item[] = [
  { label: 'footer.model', icon: Cpu, read: ({ model }) => model },
  { label: 'footer.effort', icon: Gauge, read: ({ effort }) => effort },
  { label: 'footer.mode', icon: SlidersHorizontal, read: ({ mode }) => mode },
  {
    label: 'footer.turns',
    icon: MessagesSquare,
    read: ({ turns }) => (turns ? t('session.turns', { count: turns }) : null),
  },
  { label: 'footer.branch', icon: GitBranch, monospace: true, read: ({ branch }) => branch },
  { label: 'footer.folder', icon: Folder, monospace: true, read: ({ cwd }, home) => shortenHome(cwd, home) },
];

/** Facts about the selected session. */
export function Footer() {
  const session = useSelectedSession();
  const { userHome, version } = useWorkspace(({ host }) => host);
  return (
    <footer className={styles.footer}>
      {ITEMS.map(({ label, icon: Icon, monospace, read }) => {
        const value = session && read(session, userHome);
        const Text = monospace ? 'code' : 'span';
        return (
          value && (
            <span key={label} className={styles.item} title={t(label)}>
              <Icon />
              <Text className="truncate">{value}</Text>
            </span>
          )
        );
      })}
      <span className={styles.version}>{t('app.version', { version })}</span>
    </footer>
  );
}

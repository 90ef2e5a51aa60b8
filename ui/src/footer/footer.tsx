import type { Session } from '@belay/sdk';
import { Cpu, Folder, Gauge, GitBranch, MessagesSquare, Plug, SlidersHorizontal, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { CheckoutSigns, labelOf } from '../checkouts';
import { useSelectedSession } from '../navigation';
import { t, type StringKey } from '../strings';
import { checkoutAround, useShortPath, useWorkspace } from '../workspace';
import styles from './footer.module.css';

interface ItemProps {
  label: Extract<StringKey, `footer.${string}`>;
  icon: LucideIcon;
  monospace?: boolean;
  /** Nothing for what is not known, which is then left out. */
  value: string | null | undefined;
  children?: ReactNode;
}

function Item({ label, icon: Icon, monospace, value, children }: ItemProps) {
  const Text = monospace ? 'code' : 'span';
  if (!value) return null;
  return (
    <span className={styles.item} title={t(label)}>
      <Icon />
      <Text className="truncate">{value}</Text>
      {children}
    </span>
  );
}

/** Where a session is now, which for a shell need not be where it started. */
function Whereabouts({ session: { cwd, folder, folderHiddenBy: program, branch } }: { session: Session }) {
  const checkout = useWorkspace((state) => (folder ? checkoutAround(state, folder) : undefined));
  const path = useShortPath(folder ?? '');
  // The card's branch says nothing about a folder that its shell has gone to.
  const cardBranch = folder === cwd ? branch : null;
  if (program) return <Item label="footer.folder" icon={Folder} value={t('footer.hidden', { program })} />;
  return (
    <>
      <Item label="footer.branch" icon={GitBranch} monospace value={checkout ? labelOf(checkout) : cardBranch}>
        {checkout && <CheckoutSigns checkout={checkout} />}
      </Item>
      <Item label="footer.port" icon={Plug} monospace value={checkout?.port?.toString()} />
      <Item label="footer.folder" icon={Folder} monospace value={path} />
    </>
  );
}

function SessionFacts({ session }: { session: Session }) {
  const { model, effort, mode, turns } = session;
  return (
    <>
      <Item label="footer.model" icon={Cpu} value={model} />
      <Item label="footer.effort" icon={Gauge} value={effort} />
      <Item label="footer.mode" icon={SlidersHorizontal} value={mode} />
      <Item label="footer.turns" icon={MessagesSquare} value={turns ? t('session.turns', { count: turns }) : null} />
      <Whereabouts session={session} />
    </>
  );
}

/** Facts about the selected session. */
export function Footer() {
  const session = useSelectedSession();
  const version = useWorkspace(({ host }) => host.version);
  return (
    <footer className={styles.footer}>
      {session && <SessionFacts session={session} />}
      <span className={styles.version}>{t('app.version', { version })}</span>
    </footer>
  );
}

import type { Session } from '@belay/sdk';
import { Cpu, Folder, Gauge, GitBranch, MessagesSquare, Plug, SlidersHorizontal } from 'lucide-react';
import { CheckoutSigns, labelOf } from '../checkouts';
import { useSelectedSession } from '../navigation';
import { Slot } from '../slots';
import { t } from '../strings';
import { checkoutAround, useShortPath, useWorkspace } from '../workspace';
import { FooterItem } from './footer-item';
import styles from './footer.module.css';

/** Where a session is now, which for a shell need not be where it started. */
function Whereabouts({ session: { cwd, folder, folderHiddenBy: program, branch } }: { session: Session }) {
  const checkout = useWorkspace((state) => (folder ? checkoutAround(state, folder) : undefined));
  const path = useShortPath(folder ?? '');
  // The card's branch says nothing about a folder that its shell has gone to.
  const cardBranch = folder === cwd ? branch : null;
  if (program) return <FooterItem label="footer.folder" icon={Folder} value={t('footer.hidden', { program })} />;
  return (
    <>
      <FooterItem label="footer.branch" icon={GitBranch} monospace value={checkout ? labelOf(checkout) : cardBranch}>
        {checkout && <CheckoutSigns checkout={checkout} />}
      </FooterItem>
      <FooterItem label="footer.port" icon={Plug} monospace value={checkout?.port?.toString()} />
      <FooterItem label="footer.folder" icon={Folder} monospace value={path} />
    </>
  );
}

function SessionFacts({ session }: { session: Session }) {
  const { mode, turns } = session;
  const { model, effort } = session.meter;
  return (
    <>
      <FooterItem label="footer.model" icon={Cpu} value={model} />
      <FooterItem label="footer.effort" icon={Gauge} value={effort} />
      <FooterItem label="footer.mode" icon={SlidersHorizontal} value={mode} />
      <FooterItem
        label="footer.turns"
        icon={MessagesSquare}
        value={turns ? t('session.turns', { count: turns }) : null}
      />
      <Slot name="footer" about={{ session }} />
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

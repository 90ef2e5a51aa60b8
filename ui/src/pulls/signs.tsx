import type { Session } from '@belay/sdk';
import { CommandButton, CommandIconButton, menuItems } from '../commands';
import { Bar, Button, Menu } from '../kit';
import { formatMoment, t } from '../strings';
import { useCheckout } from '../workspace';
import { createPull, openOnGithub, refreshPulls, removeMerged, showOwnPull, taskCommands } from './commands';
import styles from './pulls.module.css';
import { Standing, STATE_ICONS } from './standing';

const MENU = [[showOwnPull, openOnGithub, refreshPulls], taskCommands, [removeMerged]];

export function PullLine({ session: { pull } }: { session: Session }) {
  if (!pull) return null;
  const { number, title, stale } = pull;
  return (
    <span className={styles.cardLine}>
      <span title={title}>#{number}</span>
      <Standing pull={pull} />
      {stale && <span title={stale.message}>{t('pulls.asOf', { time: formatMoment(stale.fetchedAt) })}</span>}
    </span>
  );
}

/** The pull request's menu, or for a worktree with commits and none yet, the way to open one. */
export function PullChip({ session }: { session: Session }) {
  const checkout = useCheckout(session.checkout);
  const { pull } = session;
  if (!pull) {
    const hasWork = checkout?.linked && Boolean(checkout.status?.compared?.ahead);
    return hasWork && <CommandIconButton command={createPull} target={{ checkout }} />;
  }
  const { number, title, state } = pull;
  return (
    <Menu items={() => menuItems(MENU, { session })}>
      <Button variant="quiet" icon={STATE_ICONS[state]} aria-label={t('pulls.menu', { number })} title={title}>
        #{number}
      </Button>
    </Menu>
  );
}

export function MergedBar({ session }: { session: Session }) {
  const checkout = useCheckout(session.checkout);
  if (session.pull?.state !== 'merged' || !checkout?.linked) return null;
  return (
    <Bar text={t('pulls.merged', { number: session.pull.number })}>
      <CommandButton command={removeMerged} target={{ session }} />
    </Bar>
  );
}

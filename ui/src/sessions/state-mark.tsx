import type { Session } from '@belay/sdk';
import {
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleEllipsis,
  CirclePause,
  CircleSlash,
  CircleStop,
  CircleX,
  Hourglass,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import { t } from '../strings';
import { useProviderName } from '../workspace';
import styles from './state-mark.module.css';
import { statusOf, type Look } from './status';

const SHAPES: Record<Look, LucideIcon> = {
  starting: CircleEllipsis,
  ready: Circle,
  quiet: CircleDashed,
  busy: CircleDot,
  waiting: TriangleAlert,
  done: CircleCheck,
  interrupted: CircleSlash,
  failed: CircleX,
  limited: Hourglass,
  exited: CircleStop,
  crashed: CircleStop,
  parked: CirclePause,
};

export function StateIcon({ session }: { session: Session }) {
  const { look } = statusOf(session);
  const Shape = SHAPES[look];
  return <Shape className={styles.icon} data-look={look} />;
}

export function StateWord({ session }: { session: Session }) {
  const { look, word } = statusOf(session);
  return (
    <span className={styles.word} data-look={look} title={session.guess ? t('state.guessHelp') : undefined}>
      {word}
    </span>
  );
}

/** The name of what runs in a session. */
export function useProviderLabel({ provider: id, asShell }: Session): string {
  const provider = useProviderName(id);
  return asShell ? t('session.asShell', { provider }) : provider;
}

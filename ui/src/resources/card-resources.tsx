import { isRunning, type Session } from '@belay/sdk';
import { t } from '../strings';
import { useWorkspace } from '../workspace';
import { useReading } from './readings';
import styles from './resources.module.css';

export function CardResources({ session }: { session: Session }) {
  const isShown = useWorkspace(({ preferences }) => preferences['resources.show']);
  const { memory, ports } = useReading(session.id) ?? {};
  if (!isShown || !isRunning(session)) return null;
  return (
    <span className={styles.reading}>
      <span title={t('resources.memory')}>{memory}</span>
      {ports && (
        <code className="truncate" title={t('resources.ports', { ports })}>
          {ports}
        </code>
      )}
    </span>
  );
}

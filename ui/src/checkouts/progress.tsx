import { Loading } from '../kit';
import { checkoutAt, useWorkspace } from '../workspace';
import styles from './checkouts.module.css';

/** The slow step, such as a fetch, that is under way in the repository of a project or a checkout. */
export function Progress({ folder }: { folder: string }) {
  const text = useWorkspace((state) => state.progress[checkoutAt(state, folder)?.project ?? folder]);
  return (
    text && (
      <div className={styles.progress}>
        <Loading label={text} />
      </div>
    )
  );
}

import type { Session } from '@belay/sdk';
import { Ellipsis } from 'lucide-react';
import { memo } from 'react';
import { CommandIconButton, runCommand } from '../commands';
import { ContextMenu, IconButton, Menu } from '../kit';
import { select, useIsSelected } from '../navigation';
import {
  NameEditor,
  renameSession,
  resumeSession,
  sessionMenu,
  StateIcon,
  StateWord,
  useIsRenaming,
} from '../sessions';
import { Slot } from '../slots';
import { t } from '../strings';
import { depthAmong, isClosed, useSession, useWorkspace } from '../workspace';
import { CardDetail } from './card-detail';
import { CardMarks } from './card-marks';
import styles from './card.module.css';
import { indented, WorkersElsewhere } from './workers-elsewhere';

const scrollIntoView = (card: HTMLElement | null) => card?.scrollIntoView({ block: 'nearest' });

function CardItem({ session, depth }: { session: Session; depth: number }) {
  const { id, name, state, unread } = session;
  const selected = useIsSelected(id);
  const renaming = useIsRenaming(id);
  const items = () => sessionMenu(session);
  const detail = (
    <span className={styles.detail}>
      <CardDetail session={session} />
    </span>
  );

  if (renaming) {
    return (
      <li className={styles.card} style={indented(depth)} data-selected={selected}>
        <div className={styles.face}>
          <StateIcon session={session} />
          <span className={styles.title}>
            <NameEditor session={session} />
          </span>
          {detail}
        </div>
      </li>
    );
  }

  return (
    <ContextMenu items={items}>
      <li
        className={styles.card}
        style={indented(depth)}
        aria-label={name}
        data-selected={selected}
        data-unread={unread}
        data-ended={state === 'parked'}
      >
        <button
          ref={selected ? scrollIntoView : undefined}
          className={styles.face}
          aria-current={selected}
          onClick={() => select(session)}
          onDoubleClick={() => void runCommand(renameSession, { session })}
        >
          <StateIcon session={session} />
          <span className={styles.title}>
            <span className="truncate" title={name}>
              {name}
            </span>
            <CardMarks session={session} />
            <StateWord session={session} />
          </span>
          {detail}
          <Slot name="cardLine" about={{ session }} />
        </button>
        <span className={styles.actions}>
          <Menu items={items}>
            <IconButton icon={Ellipsis} label={t('session.actions')} />
          </Menu>
          {state === 'parked' && <CommandIconButton command={resumeSession} target={{ session }} />}
        </span>
      </li>
    </ContextMenu>
  );
}

/** It follows its own session, so a change to one renders no other. */
export const Card = memo(function Card({ id }: { id: string }) {
  const session = useSession(id);
  const depth = useWorkspace(({ sessions }) => {
    if (!session?.openedBy || isClosed(session)) return 0;
    return depthAmong(
      session,
      [...sessions.values()].filter((each) => !isClosed(each)),
    );
  });
  if (!session) return null;
  return (
    <>
      <CardItem session={session} depth={depth} />
      {!isClosed(session) && <WorkersElsewhere opener={session} depth={depth} />}
    </>
  );
});

import type { Session } from '@belay/sdk';
import { Ellipsis, SquareCheck } from 'lucide-react';
import { memo } from 'react';
import { CommandIconButton, runCommand } from '../commands';
import { FamilyToggle } from '../conversations';
import { hasAnswered, LastAnswerPreview, useIsPicked } from '../filing';
import { ContextMenu, IconButton, Menu, Peek, scrollIntoView } from '../kit';
import { useIsSelected } from '../navigation';
import { NameEditor, renameSession, resumeSession, StateIcon, StateWord, useIsRenaming } from '../sessions';
import { Slot } from '../slots';
import { t } from '../strings';
import { depthAmong, isClosed, useSession, useWorkspace } from '../workspace';
import { CardDetail } from './card-detail';
import { cardMenu, clickCard, pressOnCard } from './card-input';
import { CardMarks } from './card-marks';
import styles from './card.module.css';
import { Draggable, DropSpot } from './dragging';
import { indented, WorkersElsewhere } from './workers-elsewhere';

interface FaceProps {
  session: Session;
  selected: boolean;
  picked: boolean;
}

function Face({ session, selected, picked }: FaceProps) {
  const button = (
    <button
      ref={selected ? scrollIntoView : undefined}
      className={styles.face}
      data-card={session.id}
      aria-current={selected}
      onClick={(event) => clickCard(session, event)}
      onDoubleClick={({ ctrlKey, metaKey }) => !ctrlKey && !metaKey && void runCommand(renameSession, { session })}
      onKeyDown={(event) => pressOnCard(session, event)}
    >
      {picked ? (
        <SquareCheck className={styles.tick} role="img" aria-label={t('card.picked')} />
      ) : (
        <StateIcon session={session} />
      )}
      <span className={styles.title}>
        <span className="truncate" title={session.name}>
          {session.name}
        </span>
        <CardMarks session={session} />
        <StateWord session={session} />
      </span>
      <span className={styles.detail}>
        <CardDetail session={session} />
        <Slot name="cardFact" about={{ session }} />
      </span>
      <Slot name="cardLine" about={{ session }} />
    </button>
  );
  return (
    <Peek trigger={button} disabled={selected || !hasAnswered(session)}>
      <LastAnswerPreview session={session} />
    </Peek>
  );
}

function CardItem({ session, depth }: { session: Session; depth: number }) {
  const { id, name, state, unread } = session;
  const selected = useIsSelected(id);
  const picked = useIsPicked(id) && !isClosed(session);
  const renaming = useIsRenaming(id);
  const items = () => cardMenu(session);

  if (renaming) {
    return (
      <li className={styles.card} style={indented(depth)} data-selected={selected}>
        <div className={styles.face}>
          <StateIcon session={session} />
          <span className={styles.title}>
            <NameEditor session={session} />
          </span>
          <span className={styles.detail}>
            <CardDetail session={session} />
          </span>
        </div>
      </li>
    );
  }

  const face = <Face session={session} selected={selected} picked={picked} />;
  return (
    <ContextMenu items={items}>
      <li
        className={styles.card}
        style={indented(depth)}
        aria-label={name}
        data-selected={selected}
        data-picked={picked}
        data-unread={unread}
        data-ended={state === 'parked'}
      >
        {isClosed(session) ? (
          face
        ) : (
          <DropSpot kind="card" id={id}>
            <Draggable id={id}>{face}</Draggable>
          </DropSpot>
        )}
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
      {!isClosed(session) && session.family && <FamilyToggle id={id} />}
    </>
  );
});

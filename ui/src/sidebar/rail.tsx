import type { Session } from '@belay/sdk';
import { memo, useEffect, type ReactNode } from 'react';
import { CommandIconButton } from '../commands';
import { FolderIcon, useIsPicked } from '../filing';
import { ContextMenu, Peek, PeekCard, scrollIntoView } from '../kit';
import { useIsSelected } from '../navigation';
import { StateIcon, statusOf, useIsRenaming } from '../sessions';
import { t } from '../strings';
import { sessionsNeedingYou, sessionsOnShow, useSession, useWorkspace } from '../workspace';
import { CardDetail } from './card-detail';
import { cardMenu, clickCard, pressOnCard } from './card-input';
import { Draggable } from './dragging';
import { initialsOf } from './initials';
import { setRail } from './rail-state';
import styles from './rail.module.css';
import { nextWaiting } from './sidebar-commands';

function Tile({ session }: { session: Session }) {
  const { id, name, unread } = session;
  const selected = useIsSelected(id);
  const picked = useIsPicked(id);
  const { word } = statusOf(session);
  const button = (
    <button
      ref={selected ? scrollIntoView : undefined}
      className={styles.tile}
      data-card={id}
      data-picked={picked}
      data-unread={unread}
      aria-label={[name, word, unread && t('session.unread'), picked && t('card.picked')].filter(Boolean).join(', ')}
      aria-current={selected}
      onClick={(event) => clickCard(session, event)}
      onKeyDown={(event) => pressOnCard(session, event)}
    >
      <StateIcon session={session} />
      <span data-initials={initialsOf(name)} />
    </button>
  );
  return (
    <ContextMenu items={() => cardMenu(session)}>
      <li aria-label={name}>
        <Draggable id={id}>
          <Peek trigger={button}>
            <PeekCard label={name}>
              <p className={styles.name} dir="auto">
                {name}
              </p>
              <p className={styles.about}>
                <span>{word}</span> · <CardDetail session={session} />
              </p>
            </PeekCard>
          </Peek>
        </Draggable>
      </li>
    </ContextMenu>
  );
}

const RailCard = memo(function RailCard({ id }: { id: string }) {
  const session = useSession(id);
  const renaming = useIsRenaming(id);
  // A name is edited in its card.
  useEffect(() => void (renaming && setRail(false)), [renaming]);
  return session && <Tile session={session} />;
});

interface GroupProps {
  label: string;
  sign: ReactNode;
  holds: (session: Session) => boolean;
}

function Group({ label, sign, holds }: GroupProps) {
  const ids = useWorkspace((state) => sessionsOnShow(state).flatMap((each) => (holds(each) ? each.id : [])));
  if (ids.length === 0) return null;
  return (
    <section aria-label={label}>
      <header title={label}>{sign}</header>
      <ul>
        {ids.map((id) => (
          <RailCard key={id} id={id} />
        ))}
      </ul>
    </section>
  );
}

/** A waiting card may have scrolled out of view. Its place is kept, so that the tiles do not move. */
function WaitingCount() {
  const count = useWorkspace((state) => sessionsNeedingYou(state).length);
  return (
    <div className={styles.waiting} data-any={count > 0}>
      <CommandIconButton command={nextWaiting} />
      {count > 0 && count}
    </div>
  );
}

/** The sidebar at its narrowest: a tile for every open card, whatever is folded. */
export function Rail() {
  const folders = useWorkspace((state) => state.folders);
  const projects = useWorkspace((state) => state.projects);
  return (
    <>
      <WaitingCount />
      <div className={styles.groups}>
        {folders.map(({ id, name, color }) => (
          <Group
            key={id}
            label={t('folder.named', { name })}
            sign={<FolderIcon color={color} />}
            holds={({ filedIn }) => filedIn === id}
          />
        ))}
        {projects.map(({ path, name }) => (
          <Group
            key={path}
            label={name}
            sign={<span className="truncate">{name}</span>}
            holds={({ filedIn, project }) => !filedIn && project === path}
          />
        ))}
      </div>
    </>
  );
}

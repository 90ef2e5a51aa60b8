import {
  DndContext,
  DragOverlay,
  MouseSensor,
  useDraggable,
  useDroppable,
  useSensor,
  useSensors,
  type Active,
  type Announcements,
  type CollisionDetection,
  type DragEndEvent,
} from '@dnd-kit/core';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { reportFailure } from '../kit';
import { beginCardDrag, cancelCardDrag, endCardDrag } from '../layouts';
import { StateIcon } from '../sessions';
import { useSession } from '../workspace';
import styles from './dragging.module.css';
import { dropOf, type Spot } from './drops';

/** Less than this is a click with an unsteady hand. */
const MOUSE = { activationConstraint: { distance: 6 } };

const dropAt = (active: Active, { data }: { data: { current?: object } }) =>
  dropOf(String(active.id), data.current as Spot);

/** The innermost spot under the pointer that takes the card. What has scrolled out of view is under no pointer. */
const spotUnderPointer: CollisionDetection = ({ active, droppableContainers, pointerCoordinates: at }) => {
  const element = at && document.elementFromPoint(at.x, at.y);
  return droppableContainers
    .filter((spot) => spot.node.current?.contains(element) && dropAt(active, spot))
    .sort((a, b) => (a.node.current?.contains(b.node.current) ? 1 : -1))
    .map(({ id }) => ({ id }));
};

/** The keyboard moves a card with commands, so the library's English commentary would only be noise. */
const say = () => undefined;
const SILENCE: Announcements = { onDragStart: say, onDragOver: say, onDragEnd: say, onDragCancel: say };

function Ghost({ id }: { id: string }) {
  const session = useSession(id);
  if (!session) return null;
  return (
    <div className={styles.ghost}>
      <StateIcon session={session} />
      <span className="truncate">{session.name}</span>
    </div>
  );
}

/** Inside it, cards can be dragged onto one another, onto blocks, and out onto the stage. */
export function DragArea({ children }: { children: ReactNode }) {
  const [dragged, setDragged] = useState<string>();
  const sensors = useSensors(useSensor(MouseSensor, MOUSE));
  const finish = ({ active, over }: DragEndEvent) => {
    setDragged(undefined);
    if (!endCardDrag() && over) dropAt(active, over)?.run().catch(reportFailure);
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={spotUnderPointer}
      accessibility={{ announcements: SILENCE }}
      onDragStart={({ active }) => {
        setDragged(String(active.id));
        beginCardDrag(String(active.id));
      }}
      onDragEnd={finish}
      onDragCancel={() => {
        setDragged(undefined);
        cancelCardDrag();
      }}
    >
      {children}
      {createPortal(
        <DragOverlay className={styles.overlay} dropAnimation={null}>
          {dragged && <Ghost id={dragged} />}
        </DragOverlay>,
        document.body,
      )}
    </DndContext>
  );
}

/** A drag renders every one of these, so they hold nothing but the children that they are given. */
export function DropSpot({ kind, id, children }: Spot & { children: ReactNode }) {
  const { setNodeRef, isOver, active } = useDroppable({ id: `${kind}:${id}`, data: { kind, id } });
  const drop = isOver && active ? dropOf(String(active.id), { kind, id }) : undefined;
  return (
    <div ref={setNodeRef} className={styles.spot} data-drop={drop && (drop.side ?? 'into')}>
      {children}
    </div>
  );
}

export function Draggable({ id, children }: { id: string; children: ReactNode }) {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id });
  return (
    <div ref={setNodeRef} className={styles.draggable} data-dragging={isDragging} {...listeners}>
      {children}
    </div>
  );
}

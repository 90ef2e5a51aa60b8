import type { Session } from '@belay/sdk';
import type { KeyboardEvent, MouseEvent } from 'react';
import { menuItems, runCommand } from '../commands';
import {
  CARD_MENU,
  clearPicked,
  isPicked,
  lastPicked,
  moveDown,
  moveUp,
  pick,
  pickAll,
  PICKED_MENU,
  pickedSessions,
  togglePicked,
} from '../filing';
import { focusHome, type MenuItem } from '../kit';
import { select, selectedSession } from '../navigation';
import { sessionMenu } from '../sessions';
import { isClosed } from '../workspace';

/** The cards as they are drawn, which leaves out what is folded or filtered away. */
export const drawnCards = () => [...document.querySelectorAll<HTMLElement>('[data-card]')];

/** On one of several selected cards, it is about them all. */
export function cardMenu(session: Session): MenuItem[][] {
  if (isPicked(session.id) && pickedSessions().length > 1) return menuItems(PICKED_MENU);
  return sessionMenu(session).toSpliced(-1, 0, ...menuItems(CARD_MENU, { session }));
}

function pickUpTo(id: string): void {
  const ids = drawnCards().flatMap(({ dataset }) => dataset.card ?? []);
  const to = ids.indexOf(id);
  const from = ids.indexOf(lastPicked() ?? selectedSession()?.id ?? id);
  pick(from < 0 ? [id] : from < to ? ids.slice(from, to + 1) : ids.slice(to, from + 1).reverse());
}

export function clickCard(session: Session, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
  if (!isClosed(session) && shiftKey) return pickUpTo(session.id);
  if (!isClosed(session) && (ctrlKey || metaKey)) return togglePicked(session.id);
  clearPicked();
  select(session);
}

function step(session: Session, by: 1 | -1, { currentTarget, altKey, shiftKey }: KeyboardEvent<HTMLElement>): void {
  if (altKey) return void runCommand(by < 0 ? moveUp : moveDown, { session });
  const cards = drawnCards();
  const next = cards[cards.indexOf(currentTarget) + by];
  next?.focus();
  if (shiftKey) pick([session.id, next?.dataset.card ?? []].flat());
}

/** The keys of a card that has the focus. Enter is a click. */
export function pressOnCard(session: Session, event: KeyboardEvent<HTMLElement>): void {
  const { key, ctrlKey, metaKey } = event;
  if (key === 'ArrowUp' || key === 'ArrowDown') step(session, key === 'ArrowUp' ? -1 : 1, event);
  else if (key === ' ' && !isClosed(session)) togglePicked(session.id);
  else if (key === 'a' && (ctrlKey || metaKey)) void runCommand(pickAll);
  else if (key === 'Escape') (pickedSessions().length > 0 ? clearPicked : focusHome)();
  else return;
  event.preventDefault();
}

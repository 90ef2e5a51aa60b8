import type { Checkout, Session } from '@belay/sdk';
import { createElement, type ComponentType } from 'react';

/** The places in the window where a feature shows something of its own, and what each is about. */
interface Places {
  footer: { session: Session };
  /** Beside a card's name. */
  cardMark: { session: Session };
  /** At the end of a card's second line. */
  cardFact: { session: Session };
  /** Below a card's second line. */
  cardLine: { session: Session };
  /** Below an entry of "Needs you". */
  needsYou: { session: Session };
  paneHeader: { session: Session };
  /** Between a pane's header and its terminal. */
  paneBar: { session: Session };
  checkoutSign: { checkout: Checkout };
  /** Beside Belay's name. */
  sidebarTitle: object;
  sidebarButton: object;
  /** Below the settings whose keys share a prefix, as they apply in one project or everywhere. */
  settingGroup: { group: string; project: string | undefined };
}

const fillings: { [Name in keyof Places]: ComponentType<Places[Name]>[] } = {
  footer: [],
  cardMark: [],
  cardFact: [],
  cardLine: [],
  needsYou: [],
  paneHeader: [],
  paneBar: [],
  checkoutSign: [],
  sidebarTitle: [],
  sidebarButton: [],
  settingGroup: [],
};

/** Called before the window is first drawn. Things show in the order in which they were added. */
export function fillSlot<Name extends keyof Places>(name: Name, Filling: ComponentType<Places[Name]>): void {
  fillings[name].push(Filling);
}

export function Slot<Name extends keyof Places>({ name, about }: { name: Name; about: Places[Name] }) {
  return fillings[name].map((Filling, index) => createElement(Filling, { ...about, key: index }));
}

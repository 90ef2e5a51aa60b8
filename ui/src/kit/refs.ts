/** Refs that act on an element as it is drawn. */

export const takeFocus = (element: HTMLElement | null) => element?.focus();

export const scrollIntoView = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

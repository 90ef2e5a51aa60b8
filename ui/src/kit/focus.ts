const HOME = 'data-focus-home';

/** Names the one element that has the focus whenever nothing else needs it. */
export function markFocusHome(element: HTMLElement): void {
  document.querySelector(`[${HOME}]`)?.removeAttribute(HOME);
  element.setAttribute(HOME, '');
}

export function focusHome(): void {
  document.querySelector<HTMLElement>(`[${HOME}]`)?.focus({ preventScroll: true });
}

/** Like `focusHome`, but leaves alone someone who is typing elsewhere or using an overlay. */
export function offerFocusHome(): void {
  if (!document.activeElement?.closest('input, [role=dialog], [role=menu]')) focusHome();
}

/** Whether a key belongs to an input method. Safari ends the composition first, and leaves only the key code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** A key handler for Esc, unless that only takes back what an input method offers. */
export function onEscape(act: () => unknown) {
  return ({ nativeEvent }: { nativeEvent: KeyboardEvent }) => {
    if (nativeEvent.key === 'Escape' && !isComposing(nativeEvent)) act();
  };
}

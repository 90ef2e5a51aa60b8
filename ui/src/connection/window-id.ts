const KEY = 'belay.windowId';

/**
 * Names this window across reloads. The id is in storage only between two pages, since "Duplicate tab" copies the
 * storage, and two windows under one name would both believe that they set a terminal's size.
 */
export function claimWindowId(): string {
  const id = sessionStorage.getItem(KEY) ?? crypto.randomUUID();
  sessionStorage.removeItem(KEY);
  addEventListener('pagehide', () => sessionStorage.setItem(KEY, id));
  return id;
}

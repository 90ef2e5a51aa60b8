import { useSyncExternalStore } from 'react';

/** The host speaks plain HTTP, so this page came through the user's proxy, where only a paired device is admitted. */
export const isDevice = location.protocol === 'https:';

const narrow = matchMedia('(width <= 480px)');

function onWidthChange(listener: () => void): () => void {
  narrow.addEventListener('change', listener);
  return () => narrow.removeEventListener('change', listener);
}

/** Whether the phone's screens stand in for the workbench. A device has them at any width, since it may do no more. */
export const isPhone = () => isDevice || narrow.matches;
export const useIsPhone = () => useSyncExternalStore(onWidthChange, isPhone);

const KINDS = ['iPhone', 'iPad', 'Android', 'Mac', 'Windows', 'Linux'];

/** What to list this device as, unless the user has named it. */
export const deviceKind = () => KINDS.find((kind) => navigator.userAgent.includes(kind)) ?? 'Browser';

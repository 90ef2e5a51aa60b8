import { call, reportUnlessDisconnected } from '../connection';

/** The host does not poll, and files may have been edited in another program meanwhile. */
export function refreshOnFocus(): void {
  addEventListener('focus', () => void call('checkouts.refresh', {}).catch(reportUnlessDisconnected));
}

import type { Session } from '@belay/sdk';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { socket } from '../connection';
import { checkoutAt } from './checkouts';
import { shortenHome } from './paths';
import { applyChange, toState, type WorkspaceState } from './state';

const useStore = create<{ state?: WorkspaceState }>(() => ({}));

/** Keeps the store equal to the host's workspace. It keeps the last one while the connection is down. */
export function followWorkspace(): void {
  socket.on('workspace', (whole) => useStore.setState({ state: toState(whole) }));
  socket.on('change', (change) => useStore.setState({ state: applyChange(workspace(), change) }));
}

function loaded(state: WorkspaceState | undefined): WorkspaceState {
  if (!state) throw new Error('The workspace was read before the host had sent it.');
  return state;
}

export const workspace = () => loaded(useStore.getState().state);

export function onWorkspaceChange(listener: (state: WorkspaceState) => void): () => void {
  return useStore.subscribe(({ state }) => listener(loaded(state)));
}

export const useWorkspaceLoaded = () => useStore(({ state }) => state !== undefined);

/** Renders again only when what `select` returns has changed, compared one level deep. */
export function useWorkspace<Value>(select: (state: WorkspaceState) => Value): Value {
  return useStore(useShallow(({ state }) => select(loaded(state))));
}

export const useSession = (id: string | null) => useWorkspace(({ sessions }) => (id ? sessions.get(id) : undefined));

export const useProvider = (id: string) => useWorkspace(({ providers }) => providers?.find((each) => each.id === id));

/** A provider whose plugin is gone is known by its id alone. */
export const useProviderName = (id: string) => useProvider(id)?.name ?? id;

export const useCheckout = (path: string | null) => useWorkspace((state) => checkoutAt(state, path));

export const useShortPath = (path: string) => useWorkspace(({ host }) => shortenHome(path, host.userHome));

export const providerOf = ({ provider }: Session) => workspace().providers?.find(({ id }) => id === provider);

/** A provider whose plugin is gone counts as an agent, so that its card can still be used as a shell. */
export const isAgent = (session: Session) => providerOf(session)?.agent !== false;

/** An agent whose card is not being used as a shell. */
export const takesPrompts = (session: Session) => isAgent(session) && !session.asShell;

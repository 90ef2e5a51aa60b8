import { create } from 'zustand';

/**
 * A store of what the latest sign-in link said under `name`, which outlasts a reload. It is made before the
 * connection starts, since that takes the fragment out of the address.
 */
export function linkParameter(name: string) {
  const key = `belay.link.${name}`;
  const read = () => {
    const link = new URLSearchParams(location.hash.slice(1));
    const value = link.get(name);
    if (link.has('code') && value === null) localStorage.removeItem(key);
    if (link.has('code') && value !== null) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  };
  const store = create(read);
  addEventListener('hashchange', () => store.setState(read(), true));
  return store;
}

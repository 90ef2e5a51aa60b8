import { useLayoutEffect } from 'react';

/**
 * Sets a `data-` attribute of the document for as long as the component shows. A `:has()` on any element around a
 * terminal would do as well, but has the browser look again after each change of the terminal's rows.
 */
export function useRootMark(name: string, value: string | undefined): void {
  useLayoutEffect(() => {
    if (value === undefined) return;
    const { dataset } = document.documentElement;
    dataset[name] = value;
    return () => void delete dataset[name];
  }, [name, value]);
}

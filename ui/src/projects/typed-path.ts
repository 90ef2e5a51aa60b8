/** A path as it is being typed: the folder to list, and the start of a name in it. Nothing unless it is absolute. */
export function splitTypedPath(typed: string): { folder: string; prefix: string } | undefined {
  if (typed === '~') return { folder: '~/', prefix: '' };
  if (!/^~?\//.test(typed)) return undefined;
  const cut = typed.lastIndexOf('/') + 1;
  return { folder: typed.slice(0, cut), prefix: typed.slice(cut) };
}

export const withTrailingSlash = (path: string) => (path.endsWith('/') ? path : `${path}/`);

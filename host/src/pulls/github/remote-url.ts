export interface RemoteAddress {
  host: string;
  owner: string;
  name: string;
  /** Its host may be an alias from ssh's configuration. */
  isSsh: boolean;
}

const WITH_SCHEME = /^(?<scheme>https?|git|(?:git\+)?ssh):\/\/(?:[^/]*@)?(?<host>\w[\w.-]*)(?::\d+)?\/(?<path>.+)$/;
const LIKE_SCP = /^(?:[^/@]+@)?(?<host>\w[\w.-]*):\/?(?<path>[^/].*)$/;
const REPOSITORY = /^([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;

/** Nothing for a folder, or for a path that is not `owner/name`. */
export function parseRemoteUrl(url: string): RemoteAddress | undefined {
  const { scheme = 'ssh', host, path = '' } = (WITH_SCHEME.exec(url) ?? LIKE_SCP.exec(url))?.groups ?? {};
  const [, owner, name] = REPOSITORY.exec(path) ?? [];
  return host && owner && name ? { host: host.toLowerCase(), owner, name, isSsh: scheme.endsWith('ssh') } : undefined;
}

/** The URL of another repository on the same host, reached in the same way. */
export const siblingUrl = (url: string, repository: string) =>
  url.replace(/[\w.-]+\/[\w.-]+\/?$/, () => `${repository}.git`);

import path from 'node:path';
import type { Backend } from './backend';
import { ruleAbove, type Confinement, type Rule } from './confinement';

/** Of two lines that match, the later wins. Looking up a path stays allowed, since resolving any other needs it. */
const BASE = `(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata pseudo-tty system-socket)
(allow ipc-posix-sem ipc-posix-shm)
(allow signal process-info* (target same-sandbox))
(allow file-read* (literal "/"))
(allow file-read* file-write* file-ioctl (regex #"^/dev/(null|zero|u?random|tty|ptmx|ttys[0-9]+|fd(/[0-9]+)?|dtracehelper)$"))
(allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))
(allow network-bind network-inbound (local ip))
(allow mach-lookup
  (global-name "com.apple.system.opendirectoryd.libinfo")
  (global-name "com.apple.system.opendirectoryd.membership")
  (global-name "com.apple.system.notification_center")
  (global-name "com.apple.SystemConfiguration.configd")
  (global-name "com.apple.SystemConfiguration.DNSConfiguration")
  (global-name "com.apple.bsd.dirhelper")
  (global-name "com.apple.FSEvents")
  (global-name "com.apple.logd")
  (global-name "com.apple.trustd.agent"))`;

const quoted = (file: string) => `"${file.replace(/["\\]/g, '\\$&')}"`;

const denied = (file: string) => `(deny file-read-data file-write* network-outbound (subpath ${quoted(file)}))`;

/** The folder itself cannot be removed or renamed, as a mount cannot. */
const opened = (file: string) => [
  `(allow file-read-data file-read-xattr file-write* network-bind network-outbound (subpath ${quoted(file)}))`,
  `(deny file-write-unlink (literal ${quoted(file)}))`,
];

function lines(rule: Rule): string[] {
  switch (rule.access) {
    case 'writable':
      return opened(rule.path);
    case 'readOnly':
      return [denied(rule.path), `(allow file-read-data file-read-xattr (subpath ${quoted(rule.path)}))`];
    case 'private':
    case 'hidden':
      return [denied(rule.path)];
    case 'scratch':
    case 'link':
      return [];
  }
}

/** A private path's source comes last, since it lies within what is hidden. */
export function seatbeltProfile({ rules }: Confinement): string {
  const sources = rules.flatMap((rule) => (rule.access === 'private' ? opened(rule.source) : []));
  return [BASE, ...rules.flatMap(lines), ...sources, ''].join('\n');
}

export const seatbelt: Backend = {
  name: 'Seatbelt',
  program: '/usr/bin/sandbox-exec',
  fixes: {
    missing: 'It is part of macOS, so repair the system.',
    failing: 'Start Belay from a terminal that is not itself in a sandbox.',
  },
  command: (file, confinement, words) => ({
    file,
    args: ['-p', seatbeltProfile(confinement), ...words],
    env: confinement.env,
  }),

  /** Seatbelt only allows and denies. So HOME and TMPDIR move, and the private home links to what is shared. */
  prepare(confinement, own) {
    const { rules, home, env } = confinement;
    for (const rule of rules) {
      if (rule.access !== 'hidden' && ruleAbove(rules, rule.path)?.path === home)
        own.linkInHome(path.relative(home, rule.path), rule.path);
    }
    const TMPDIR = own.folder('tmp');
    return {
      ...confinement,
      rules: [...rules, { path: TMPDIR, access: 'private', source: TMPDIR }],
      env: { ...env, HOME: own.folder('home'), TMPDIR },
    };
  },
};

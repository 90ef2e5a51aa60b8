import type { StatusMeaning, StatusReport, WaitingKind } from './readiness';

const PLAIN_FIELDS = ['kind', 'id', 'app'] as const;
const ENCODED_FIELDS = ['msg', 'title'] as const;

const WAITING_KIND_BY_REPORTED: ReadonlyMap<string | undefined, WaitingKind> = new Map([
  ['permission', 'permission'],
  ['auth', 'login'],
]);

function decodeBase64(encoded: string): string | undefined {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0)));
  } catch {
    return undefined;
  }
}

/** Reads the body of an OSC 7501 sequence, such as `state=blocked:kind=permission`. */
export function parseStatusReport(body: string): StatusReport | undefined {
  const fields = new Map<string, string>();
  for (const pair of body.split(':')) {
    const at = pair.indexOf('=');
    if (at > 0) fields.set(pair.slice(0, at), pair.slice(at + 1));
  }
  const state = fields.get('state');
  if (!state) return undefined;

  const report: StatusReport = { state };
  for (const name of PLAIN_FIELDS) {
    const value = fields.get(name);
    if (value) report[name] = value;
  }
  for (const name of ENCODED_FIELDS) {
    const value = decodeBase64(fields.get(name) ?? '');
    if (value) report[name] = value;
  }
  return report;
}

/** What a report means from a program that Belay knows nothing about. */
export function usualMeaning({ state, kind, id, msg }: StatusReport): StatusMeaning {
  // A record with an id describes one part of the program, such as a sub-agent.
  if (id !== undefined) return undefined;
  switch (state) {
    case 'working':
      return { state: 'busy' };
    case 'blocked':
      return { state: 'waiting', kind: WAITING_KIND_BY_REPORTED.get(kind) ?? 'question', message: msg };
    case 'done':
      return { state: 'ready', outcome: 'done' };
    case 'error':
      return { state: 'ready', outcome: 'failed' };
    case 'idle':
      // Work that ends without `done` or `error` was cut short.
      return { state: 'ready', outcome: 'interrupted' };
    case 'clear':
      return { state: 'clear' };
    default:
      return undefined;
  }
}

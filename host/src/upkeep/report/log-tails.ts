import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { readTextIfPresent } from '../../base';
import type { Home, Installation } from '../../home';

/**
 * An error's message can quote a prompt or a key, and no pattern finds every such quote. So a log is not filtered
 * but rebuilt, from the parts that Belay's own code wrote.
 */

const TAIL_LINES = 500;
const NAMING_FIELDS = ['time', 'level', 'pid', 'operation', 'session', 'plugin', 'job'];

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function namesAmong(fields: Fields, keys: readonly string[]): Fields {
  const isName = (value: unknown) =>
    typeof value === 'number' || (typeof value === 'string' && /^[\w.:-]{1,40}$/.test(value));
  return Object.fromEntries(keys.filter((key) => isName(fields[key])).map((key) => [key, fields[key]]));
}

/** A frame of a stack, if it lies in Belay's own code or in Node's. */
function ownFrame(line: string, { root }: Installation): string | undefined {
  const [, caller = '', place = ''] =
    /^ {4}at (?:((?:async |new )?[\w$.<>]+) \(|async )?(\S+:\d+:\d+)\)?(?: \{)?$/.exec(line) ?? [];
  const folder = [`${pathToFileURL(root).href}/`, `${root}/`, 'node:'].find((each) => place.startsWith(each));
  return folder && `${caller} ${folder === 'node:' ? place : place.slice(folder.length)}`.trim();
}

function hostLine(line: string, installation: Installation): string[] {
  let entry: unknown;
  try {
    entry = JSON.parse(line);
  } catch {
    return [];
  }
  if (!isFields(entry)) return [];
  const { msg, err, plugin } = entry;
  const error = isFields(err) && {
    ...namesAmong(err, ['type', 'code', 'syscall', 'plugin', 'hook']),
    stack: String(err.stack)
      .split('\n')
      .flatMap((frame) => ownFrame(frame, installation) ?? []),
  };
  // The host's own messages are fixed texts. A plugin's are whatever it likes.
  return [
    JSON.stringify({ ...namesAmong(entry, NAMING_FIELDS), ...(!plugin && { msg }), ...(error && { err: error }) }),
  ];
}

function keeperLine(line: string, installation: Installation): string[] {
  const kept = /^\d{4}-[\d-]+T[\d:.]+Z \w*Error\b/.exec(line)?.[0] ?? ownFrame(line, installation);
  return kept ? [kept] : [];
}

/** By file name. */
export function logTails(home: Home, installation: Installation): Record<string, string> {
  const read = (name: string) => {
    try {
      return readTextIfPresent(path.join(home.logs, name)) ?? '';
    } catch {
      // The checks say what is wrong with the home.
      return '';
    }
  };
  const tail = (names: string[], rebuild: typeof hostLine) =>
    names
      .flatMap((name) => read(name).split('\n').filter(Boolean))
      .slice(-TAIL_LINES)
      .flatMap((line) => rebuild(line, installation))
      .map((line) => `${line}\n`)
      .join('');
  return { 'host.log': tail(['host.log.1', 'host.log'], hostLine), 'keeper.log': tail(['keeper.log'], keeperLine) };
}

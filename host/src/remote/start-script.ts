import { BelayError, type ErrorBody } from '@belay/sdk';
import { oneLine, shellWord } from '../base';

/** What the script prints first, and last. A login's files may print anything around them. */
export const LOGGED_IN = 'belay-ssh: logged in';
const ENDED = /^belay-ssh: status (\d+)\n/m;

const NOT_FOUND = '127';

/**
 * The command that ssh runs on the other machine. `belay url` starts a host if none runs, and tells its port and a
 * code. ssh's own PATH is short, so the user's login shell gets a second try. The script then lasts as long as its
 * input, which ties the connection to this process.
 */
export function startScript(belay: string): string {
  const program = belay.startsWith('~/') ? `"$HOME"/${shellWord(belay.slice(2))}` : shellWord(belay);
  const ask = `${program} url --json`;
  const script = [
    `echo; echo ${LOGGED_IN}`,
    `${ask} </dev/null; status=$?`,
    `if [ $status = ${NOT_FOUND} ]; then "\${SHELL:-/bin/sh}" -l -i -c ${shellWord(ask)} </dev/null; status=$?; fi`,
    'echo; echo belay-ssh: status $status',
    'exec cat',
  ];
  // The user's shell there may be any, and one quoted word means the same in all.
  return `sh -c ${shellWord(script.join('; '))}`;
}

function answerIn(output: string): { url?: unknown; error?: ErrorBody } | undefined {
  try {
    return JSON.parse(/\{"(url|error)":.*\}/.exec(output)?.[0] ?? '') as { url?: unknown; error?: ErrorBody };
  } catch {
    return undefined;
  }
}

export interface Started {
  /** The host's port on the other machine. */
  port: number;
  code: string;
}

/** Nothing while the script has not finished. Throws when it has, and no host runs. */
export function readStart(
  { stdout, stderr }: { stdout: string; stderr: string },
  machine: string,
): Started | undefined {
  const status = ENDED.exec(stdout)?.[1];
  if (status === undefined) return undefined;
  const { url, error } = answerIn(stdout) ?? {};
  const [, port, code] = /^http:\/\/127\.0\.0\.1:(\d+)\/#code=([\w-]+)/.exec(String(url)) ?? [];
  if (port && code) return { port: Number(port), code };
  if (error) throw new BelayError('broken_install', `On ${machine}: ${oneLine(String(error.message))}`);
  if (status === NOT_FOUND) {
    throw new BelayError(
      'binary_missing',
      `Belay was not found on ${machine}. It needs Node 20 or later there: run \`npm pack\` in Belay's source, copy the file over with scp, and run \`npm install --global ./belay-*.tgz\` there. If it is installed already, give its path with --belay.`,
    );
  }
  throw new BelayError(
    'broken_install',
    `Belay did not start on ${machine} (${lastLine(stderr) || `exit code ${status}`}). Run \`belay doctor\` there.`,
  );
}

export const lastLine = (text: string) => oneLine(text.trim().split('\n').at(-1) ?? '').replace(/\.$/, '');

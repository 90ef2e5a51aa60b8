import { BelayError, messageOf, type Client, type HostStatus } from '@belay/sdk';
import { oneLine } from '../base';
import type { Home, Installation } from '../home';

/** One line of `belay doctor`. `absent` is for something optional. Only `failed` fails the command. */
export interface Finding {
  name: string;
  verdict: 'ok' | 'absent' | 'warning' | 'failed';
  message: string;
  fix: string | null;
}

/** A finding that takes its check's name unless it has its own. */
export type Outcome = Omit<Finding, 'name'> & { name?: string };

/** What a check may look at. None of it starts a host. */
export interface Examined {
  home: Home;
  installation: Installation;
  /** Nothing when no host runs. Rejects for one that does not answer. */
  hostStatus: () => Promise<HostStatus | undefined>;
  /** Calls the running host. */
  call: Client;
}

/** A check changes nothing. A throw is its failure, and costs no other check. */
export interface Check {
  name: string;
  run(examined: Examined): Outcome | Outcome[] | Promise<Outcome | Outcome[]>;
}

/** What the host's bundle gives the command. */
export interface DoctorBundle {
  doctorChecks: (examined: Examined) => readonly Check[];
}

export const ok = (message: string): Outcome => ({ verdict: 'ok', message, fix: null });

/** For a message in Belay's usual form, whose last sentence is the way out. */
export function explained(verdict: Finding['verdict'], text: string): Outcome {
  const [, message = text, fix = null] = /^(.*\.) ([A-Z`].*)$/.exec(oneLine(text)) ?? [];
  return { verdict, message, fix };
}

function failure(error: unknown): Outcome {
  if (error instanceof BelayError) return explained('failed', error.message);
  return { verdict: 'failed', message: messageOf(error), fix: 'Mend any failure above, or install Belay again.' };
}

/** Runs the checks side by side, and gives their findings in the checks' order. */
export async function runChecks(checks: readonly Check[], examined: Examined): Promise<Finding[]> {
  const findings = checks.map(async (check) => {
    const outcomes = await (async () => check.run(examined))().catch(failure);
    return [outcomes].flat().map((outcome) => ({ name: check.name, ...outcome }));
  });
  return (await Promise.all(findings)).flat();
}

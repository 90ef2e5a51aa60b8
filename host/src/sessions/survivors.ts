import { isAlive, readProcessTable } from '../processes';
import { hasProcess, type SessionRecord } from './session-record';

/** What every process of a session inherits. */
export const markerOf = ({ id }: SessionRecord) => `BELAY_SESSION=${id}`;

/** Whether the agent of a session whose terminal is gone still runs. */
export async function hasSurvivor(record: SessionRecord): Promise<boolean> {
  const { options, run } = record;
  if (!options.sandbox && (run.pid === null || !isAlive(run.pid))) return false;
  // The number may be another program's by now.
  const marked = (await readProcessTable(markerOf(record))).filter((info) => info.marked);
  // The first process of a confined session is the sandbox, which dies of the hang-up whatever the agent does.
  return marked.some(({ pid }) => options.sandbox || pid === run.pid);
}

/** For a home whose keeper is gone, where no host may have been there to park the sessions. */
export async function anySurvivor(records: readonly SessionRecord[]): Promise<boolean> {
  for (const record of records) {
    if ((hasProcess(record) || record.run.parkedBy === 'shutdown') && (await hasSurvivor(record))) return true;
  }
  return false;
}

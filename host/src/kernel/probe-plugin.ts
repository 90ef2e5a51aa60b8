import { Worker } from 'node:worker_threads';
import { withDeadline } from '../base';

const PROBE_DEADLINE_MS = 5000;

/** Imports a module in a worker first, where a hang, a crash or a `process.exit` can do the host no harm. */
export async function probeImport(probeScript: string, moduleUrl: string): Promise<void> {
  const worker = new Worker(probeScript, { workerData: moduleUrl, stdout: true, stderr: true });
  const advice = 'Move its work from the top level into `setup`.';
  const imported = new Promise<void>((resolve, reject) => {
    worker.once('message', () => resolve());
    worker.on('error', (error) =>
      reject(new Error(`Importing it failed: ${String(error)}. Mend the file; it is loaded again when saved.`)),
    );
    worker.once('exit', () => reject(new Error(`Importing it never finished: it exits or waits for ever. ${advice}`)));
  });
  try {
    const late = () => new Error(`Importing it did not finish within ${PROBE_DEADLINE_MS / 1000} s. ${advice}`);
    await withDeadline(imported, PROBE_DEADLINE_MS, late);
  } finally {
    void worker.terminate();
  }
}

import fs from 'node:fs';
import { codeOf } from '@belay/sdk';
import { runProgram } from './run-program';

export async function removeTree(folder: string): Promise<void> {
  const remove = () => fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 2 });
  await remove().catch(async (error: unknown) => {
    if (codeOf(error) !== 'EACCES' && codeOf(error) !== 'EPERM') throw error;
    // Some tools leave read-only folders. `chmod -R` passes over the links that it meets.
    await runProgram('/bin/chmod', ['-R', 'u+rwX', folder], { env: {}, timeoutMs: 120_000 });
    await remove();
  });
}

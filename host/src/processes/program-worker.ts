import { parentPort } from 'node:worker_threads';
import { codeOf } from '@belay/sdk';
import type { ProgramNews, ProgramOrder } from './program-orders';
import { runProgram } from './run-program';

const tell = (news: ProgramNews) => parentPort?.postMessage(news);

parentPort?.on('message', ({ id, command, args, options, tellsStderr }: ProgramOrder) => {
  const onStderr = tellsStderr ? (text: string) => tell({ id, type: 'stderr', text }) : undefined;
  runProgram(command, args, { ...options, onStderr }).then(
    (result) => tell({ id, type: 'ended', result }),
    (error: Error) => tell({ id, type: 'failed', name: error.name, code: codeOf(error), message: error.message }),
  );
});

import net from 'node:net';
import { codeOf } from '@belay/sdk';
import { Keeper } from './keeper';

const [socketPath] = process.argv.slice(2);
if (!socketPath) throw new Error('The host starts the keeper, with the path of its socket.');

process.title = 'belay-keeper';
// One terminal's fault must not take the others with it. Standard error is the keeper's log.
process.on('uncaughtException', (error) => console.error(new Date().toISOString(), error));

// Exiting without closing the server leaves the socket's path alone, as it may by now be another keeper's.
const keeper = new Keeper(() => process.exit(0));
net
  .createServer((socket) => keeper.accept(socket))
  .on('error', (error) => {
    if (codeOf(error) !== 'EADDRINUSE') console.error(error);
    process.exit(1);
  })
  .listen(socketPath);

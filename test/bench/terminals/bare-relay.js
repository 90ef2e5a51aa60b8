// The least that Belay's stack can do for a terminal: socket.io in one process, a PTY in a second, a socket between
// them, and nothing else. It serves one terminal at a time.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import net from 'node:net';

const [role, socketPath, file, ...args] = process.argv.slice(2);
process.on('disconnect', () => process.exit());

if (role === 'keeper') {
  const { spawn } = await import('node-pty');
  const keep = (socket) => {
    const terminal = spawn(file, args, {});
    terminal.onData((data) => socket.write(data));
    socket.on('data', (data) => fs.writeSync(terminal.fd, data)).on('close', () => terminal.kill());
  };
  net.createServer(keep).listen(socketPath, () => process.send('listening'));
} else {
  const { Server } = await import('socket.io');
  const keeper = fork(import.meta.filename, ['keeper', socketPath, file, ...args]);
  await once(keeper, 'message');
  const server = http.createServer();
  new Server(server, { transports: ['websocket'] }).on('connection', (client) => {
    let terminal;
    client.on('view:open', () => {
      terminal = net.connect(socketPath).setEncoding('utf8');
      terminal.on('data', (data) => client.emit('view', 1, { type: 'output', data }));
    });
    client.on('view:input', ({ data }) => terminal.write(data));
    client.on('view:close', () => terminal.destroy());
  });
  server.listen(0, '127.0.0.1', () => process.send({ port: server.address().port, keeperPid: keeper.pid }));
}

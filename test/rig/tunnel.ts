import { once } from 'node:events';
import net from 'node:net';

/** A forwarded port, as `ssh -L` gives, that a test can cut while the host keeps running. */
export class Tunnel {
  sockets = new Set();
  isCut = false;

  static async to(belay) {
    const tunnel = new Tunnel();
    const { hostname, port } = new URL((belay.status ?? (await belay.start())).url);
    const server = net.createServer((near) =>
      tunnel.isCut ? near.destroy() : tunnel.join(near, net.connect(Number(port), hostname)),
    );
    await once(server.listen(0, hostname), 'listening');
    tunnel.port = server.address().port;
    belay.onDispose(() => {
      tunnel.cut();
      server.close();
    });
    return tunnel;
  }

  join(near, far) {
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      this.sockets.add(from);
      from
        .on('error', () => {})
        .on('close', () => to.destroy())
        .pipe(to);
    }
  }

  cut() {
    this.isCut = true;
    for (const socket of this.sockets) socket.destroy();
    this.sockets.clear();
  }

  mend() {
    this.isCut = false;
  }
}

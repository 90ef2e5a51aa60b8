import http from 'node:http';
import { inject, singleton } from 'tsyringe';
import { Address } from '../access';
import { Home } from '../home';
import { HttpApp } from './http-app';
import { listen } from './listen';
import { SocketServer } from './socket-server';

/** The one port, for HTTP and sockets. */
@singleton()
export class WebServer {
  constructor(
    @inject(HttpApp) private readonly app: HttpApp,
    @inject(SocketServer) private readonly sockets: SocketServer,
    @inject(Address) private readonly address: Address,
    @inject(Home) private readonly home: Home,
  ) {}

  async start(): Promise<void> {
    const server = http.createServer(this.app.create());
    this.sockets.attach(server);
    this.address.port = await listen(server, this.home, process.env.BELAY_PORT);
  }
}

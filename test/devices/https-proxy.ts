import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { createClient } from '@belay/sdk';
import { io } from 'socket.io-client';
import { onPath } from '../rig/needs';

export const OPENSSL = onPath('openssl');

/** Chromium resolves it to loopback by itself, and Belay takes it for any other name. */
const NAME = 'phone.localhost';

function selfSigned(user) {
  const [key, cert] = [`${user.home}/proxy.key`, `${user.home}/proxy.crt`];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${NAME}`.split(' ');
  execFileSync(OPENSSL, [...request, '-keyout', key, '-out', cert], { env: user.env, stdio: 'pipe' });
  return { key: user.read(key), cert: user.read(cert) };
}

/** The user's own HTTPS proxy, on loopback. It passes the Host header on, unless `rewritesHost` is set. */
export class HttpsProxy {
  rewritesHost = false;
  sockets = new Set();

  static async to(belay) {
    const proxy = new HttpsProxy();
    proxy.target = new URL((belay.status ?? (await belay.start())).url);
    const credentials = selfSigned(belay.user);
    const server = https.createServer(credentials, (request, response) => proxy.pass(request, response));
    server.on('upgrade', (request, socket) => proxy.join(request, socket));
    server.on('connection', (socket) => proxy.sockets.add(socket));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    proxy.origin = `https://${NAME}:${port}`;
    proxy.dial = { host: '127.0.0.1', port, servername: NAME, ca: credentials.cert };
    belay.onDispose(() => {
      for (const socket of proxy.sockets) socket.destroy();
      server.close();
    });
    return proxy;
  }

  headersOf({ headers }) {
    return this.rewritesHost ? { ...headers, host: this.target.host } : headers;
  }

  pass(request, response) {
    const options = { method: request.method, path: request.url, headers: this.headersOf(request), agent: false };
    const onward = http.request(this.target, options, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  }

  join(request, near) {
    const far = net.connect(Number(this.target.port), this.target.hostname);
    const headers = Object.entries(this.headersOf(request)).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    far
      .on('error', () => {})
      .on('close', () => near.destroy())
      .pipe(near);
    near
      .on('error', () => {})
      .on('close', () => far.destroy())
      .pipe(far);
  }

  /** What a page from this proxy sends. */
  get pageHeaders() {
    return { host: new URL(this.origin).host, origin: this.origin };
  }

  /** A typed client that comes through the proxy. */
  client(token = '') {
    return createClient(async (name, input) => {
      const headers = { ...this.pageHeaders, authorization: `Bearer ${token}` };
      const request = https.request({ ...this.dial, method: 'POST', path: `/api/${name}`, headers, agent: false });
      const [response] = await once(request.end(JSON.stringify(input ?? {})), 'response');
      const body = JSON.parse(Buffer.concat(await response.toArray()).toString());
      return response.statusCode === 200 ? { output: body } : body;
    });
  }

  /** Resolves with a socket through the proxy and its workspace, or rejects with the refusal. */
  connect(token) {
    const { host, port, ...tls } = this.dial;
    const socket = io(`https://${host}:${port}`, {
      ...tls,
      auth: { token, windowId: 'phone', kind: 'window' },
      extraHeaders: this.pageHeaders,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    return new Promise((resolve, reject) => {
      socket.on('workspace', (workspace) => resolve({ socket, workspace }));
      socket.on('connect_error', (error) => {
        socket.close();
        reject(error);
      });
    });
  }
}

import { EventEmitter, once } from 'node:events';
import http from 'node:http';
import { whenever } from '../rig/waiting';

/** A provider's web service, on loopback. A path that was given no answer gets 404. */
export class Backend extends EventEmitter {
  requests = [];
  answers = new Map();
  server = http.createServer((request, response) => {
    this.requests.push({ method: request.method, path: request.url, headers: request.headers });
    this.emit('request');
    const { status = 200, headers, body, hold } = this.answers.get(request.url.split('?')[0]) ?? { status: 404 };
    if (hold) return;
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body ?? {}));
  });

  static async start() {
    const backend = new Backend();
    await once(backend.server.listen(0, '127.0.0.1'), 'listening');
    return backend;
  }

  get url() {
    return `http://127.0.0.1:${this.server.address().port}`;
  }

  /** With `hold`, the answer never comes. */
  serve(path, answer) {
    this.answers.set(path, answer);
  }

  count(path) {
    return this.requests.filter((request) => request.path === path).length;
  }

  asked(path, times) {
    return whenever(
      this,
      'request',
      () => this.count(path) >= times,
      () => `${path} was not asked ${times} times.`,
    );
  }

  async close() {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }
}

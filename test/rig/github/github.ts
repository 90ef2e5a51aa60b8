import { EventEmitter } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { toolPath } from '../tools.js';
import { whenever } from '../waiting';
import { startProxy } from './proxy';
import { Repository } from './repository';
import { rootOf } from './root';
import { answer } from './schema';

/** The pinned `gh`, unless TEST_GH names another. */
export const GH = process.env.TEST_GH ?? toolPath('gh');

/** `gh` speaks plain HTTP to this name, with github.com's paths. Any other is an Enterprise host to it. */
const PLAIN_HOST = 'github.localhost';
const tokenOf = (login) => `made-up-${login}`;

/** GitHub for the throwaway user of a Belay: the project gets a remote there, and the real `gh` can reach nothing else. */
export class GitHub extends EventEmitter {
  repositories = new Map();
  nodes = new Map();
  /** By job, counted from 1. */
  logs = [];
  /** Each GraphQL request, as `{ name, variables, login, path }`. */
  requests = [];
  loginsByEmail = { 'test@example.com': 'author' };
  /** Lower than GitHub's, it makes a short list come in pages. */
  pageSize = 100;
  /** While set, it answers every request in the mock's place. */
  interfere = undefined;
  faults = [];

  static async start(belay, { host = PLAIN_HOST } = {}) {
    const github = Object.assign(new GitHub(), { user: belay.user, host, root: belay.user.folder('github') });
    const { user, root } = github;
    const tls = host !== PLAIN_HOST && { host, folder: root };
    const proxy = await startProxy((request, response) => void github.handle(request, response), tls);
    belay.onDispose(() => {
      proxy.close();
      if (github.faults.length > 0) throw new Error(`GitHub would not have answered:\n${github.faults.join('\n')}`);
    });

    const route = `HTTP_PROXY=${proxy.url} HTTPS_PROXY=${proxy.url} NO_PROXY= no_proxy= SSL_CERT_FILE=${root}/cert.pem`;
    const script = `#!/bin/sh\n${route} GH_TELEMETRY=false exec '${GH}' "$@"\n`;
    github.program = user.write(path.join(user.bin, 'gh'), script, { executable: true });
    github.logIn('author');
    // So that the host counts as GitHub even with no login, as github.com does.
    if (!tls) belay.env.GH_HOST = host;

    user.git(user.home, 'config', '--global', `url.${root}/.insteadOf`, `https://${host}/`);
    github.shop = github.addRepository('acme/shop', belay.project);
    user.git(belay.project, 'remote', 'add', 'origin', `${github.shop.url}.git`);
    user.git(belay.project, 'push', '--set-upstream', 'origin', 'main');
    return github;
  }

  /** Replaces `gh`'s logins. The first is the active one. */
  logIn(...logins) {
    const users = Object.fromEntries(logins.map((login) => [login, { oauth_token: tokenOf(login) }]));
    const hosts = logins.length > 0 ? { [this.host]: { user: logins[0], oauth_token: tokenOf(logins[0]), users } } : {};
    this.user.write('.config/gh/config.yml', 'version: "1"\n');
    this.user.write('.config/gh/hosts.yml', JSON.stringify(hosts));
  }

  addRepository(name, source = this.shop.folder) {
    this.repositories.set(name, new Repository(this, name, source));
    return this.repositories.get(name);
  }

  register(node) {
    node.id = `node-${this.nodes.size}`;
    this.nodes.set(node.id, node);
    return node;
  }

  /** Resolves with the next request of a name that arrives from now on. */
  next(name) {
    const from = this.requests.length;
    const find = () => this.requests.slice(from).find((request) => request.name === name);
    return whenever(this, 'request', find, () => `GitHub was never asked for ${name}`);
  }

  async handle(request, response) {
    const body = await text(request);
    const send = (status, content, headers = {}) => {
      const isText = typeof content === 'string';
      response.writeHead(status, { 'content-type': isText ? 'text/plain' : 'application/json', ...headers });
      response.end(isText ? content : JSON.stringify(content));
    };
    if (this.interfere) return this.interfere(send, response);
    const { pathname } = new URL(request.url, 'http://any');
    const stored = /^\/stored-logs\/(\d+)$/.exec(pathname)?.[1];
    if (stored) return send(200, this.logs[stored - 1]);
    const login = /made-up-(.+)/.exec(request.headers.authorization ?? '')?.[1];
    if (!login) return send(401, { message: 'Bad credentials' });

    const job = /\/repos\/acme\/shop\/actions\/jobs\/(\d+)\/logs$/.exec(pathname)?.[1];
    if (job && this.logs[job - 1] === undefined) return send(410, { message: 'The log has expired' });
    if (job) return send(302, '', { location: `/stored-logs/${job}` });
    if (!pathname.endsWith('/graphql')) return send(404, { message: 'Not Found' });

    const asked = JSON.parse(body);
    for (const { pulls } of this.repositories.values()) for (const pull of pulls) pull.follow();
    const onFault = (fault) => this.faults.push(fault);
    send(200, await answer(asked, { root: rootOf(this), viewer: login, pageSize: this.pageSize, onFault }));
    this.requests.push({ name: /^\w+ (\w+)/.exec(asked.query)[1], variables: asked.variables, login, path: pathname });
    this.emit('request');
  }
}

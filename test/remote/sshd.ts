import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { onPath } from '../rig/needs';
import { whenever } from '../rig/waiting';

export const SSH_TOOLS = {
  ssh: onPath('ssh'),
  sshd: onPath('sshd') ?? ['/usr/sbin/sshd'].find((file) => fs.existsSync(file)),
};

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * A real sshd on loopback, with keys and a config of its own. A login gets the environment of `far`, a throwaway
 * user, and none of the real account's files. `config` is the client's, and names it `devbox`.
 */
export class Sshd {
  constructor(far) {
    this.far = far;
    this.folder = far.user.folder('../sshd');
  }

  file(name) {
    return path.join(this.folder, name);
  }

  async prepare() {
    const { user, env } = this.far;
    for (const name of ['host-key', 'user-key', 'unknown-key'])
      execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', this.file(name)]);
    const port = await freePort();
    const variables = Object.entries(env).map(([name, value]) => `'${name}=${value}'`);
    const login = `#!/bin/sh\ncd && exec env -i ${variables.join(' ')} /bin/sh -c "$SSH_ORIGINAL_COMMAND"\n`;
    user.write(
      this.file('sshd_config'),
      `ListenAddress 127.0.0.1:${port}
       HostKey ${this.file('host-key')}
       AuthorizedKeysFile ${this.file('user-key.pub')}
       AuthenticationMethods publickey
       PidFile none
       StrictModes no
       PermitUserRC no
       SetEnv HOME=${user.home}
       ForceCommand ${user.write(this.file('login'), login, { executable: true })}\n`,
    );
    user.write(this.file('known_hosts'), `devbox ${user.read(this.file('host-key.pub'))}`);
    this.config = user.write(
      this.file('ssh_config'),
      `Host stranger
         IdentityFile ${this.file('unknown-key')}
       Host devbox
         IdentityFile ${this.file('user-key')}
       Host *
         HostName 127.0.0.1
         Port ${port}
         User ${os.userInfo().username}
         HostKeyAlias devbox
         UserKnownHostsFile ${this.file('known_hosts')}
         IdentityAgent none
         BatchMode yes\n`,
    );
    // As root it wants the folder that its service would have made.
    if (process.getuid() === 0 && process.platform === 'linux') fs.mkdirSync('/run/sshd', { recursive: true });
  }

  async start() {
    if (!this.config) await this.prepare();
    let log = '';
    this.process = spawn(SSH_TOOLS.sshd, ['-D', '-e', '-f', this.file('sshd_config')], { env: {} });
    this.process.stderr.on('data', (text) => (log += text));
    await whenever(
      this.process.stderr,
      'data',
      () => log.includes('Server listening'),
      () => `sshd did not start:\n${log}`,
    );
  }

  /** Refuses new connections. Those that exist go on. */
  async stop() {
    if (this.process.kill()) await once(this.process, 'exit');
  }
}

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { codeOf, messageOf } from '@belay/sdk';
import { FarHost } from './far-host';
import { LinkCarrier } from './link-carrier';
import type { MachineRecord, MachineRecords } from './machine-records';
import { OpenSsh, type Destination, type Login } from './open-ssh';

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 10_000;
/** Failures that waiting does not mend. */
const FINAL = ['forbidden', 'binary_missing'];

interface Parts {
  destination: Destination;
  records: MachineRecords;
  record: MachineRecord;
  ssh: OpenSsh;
  /** Tells the user what happens to the connection. */
  say: (news: string) => void;
}

/** The way to one machine's Belay, for as long as this process lives. */
export class Tunnel {
  readonly host = new FarHost(this.parts.destination.machine, this.parts.record);
  private login: Login | undefined;

  private constructor(private readonly parts: Parts) {}

  static async open(destination: Destination, records: MachineRecords, say: Parts['say']): Promise<Tunnel> {
    // The home's path may be too long for a socket.
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'belay-ssh-'));
    const control = path.join(folder, 'control');
    const ssh = new OpenSsh(destination, control);
    process.on('exit', () => {
      ssh.close();
      fs.rmSync(folder, { recursive: true, force: true });
    });
    const record = await records.draft(control);
    const tunnel = new Tunnel({ destination, records, record, ssh, say });
    await tunnel.connect();
    records.save(record);
    return tunnel;
  }

  /** The host behind a tunnel that another `belay ssh` holds, if one does. */
  static async join(destination: Destination, records: MachineRecords): Promise<FarHost | undefined> {
    const record = records.find();
    const ssh = record && new OpenSsh(destination, record.control);
    if (!ssh || !(await ssh.isConnected())) return undefined;
    const { code } = await ssh.join().finally(() => ssh.close());
    const host = new FarHost(destination.machine, record);
    await host.signIn(code);
    return host;
  }

  /** Carries links and reconnects after each drop. It rejects when the machine turns it away. */
  async keep(): Promise<void> {
    const { destination, ssh, say } = this.parts;
    const carrier = new LinkCarrier(ssh, this.host, say);
    for (;;) {
      const dropped = new AbortController();
      void carrier.serve(dropped.signal);
      const reason = await this.login?.ended;
      dropped.abort();
      say(`The connection to ${destination.machine} has dropped (${reason}). Its agents keep running. Reconnecting…`);
      if (!(await this.reconnect())) return say('Another `belay ssh` has taken the connection over.');
      say(`Reconnected to ${destination.machine}.`);
    }
  }

  private async connect(): Promise<void> {
    const { ssh, record } = this.parts;
    this.login = await ssh.connect();
    await ssh.forward(record.port, `127.0.0.1:${this.login.port}`);
    await this.host.signIn(this.login.code);
  }

  /** Resolves with false when another command has connected meanwhile. */
  private async reconnect(): Promise<boolean> {
    const { records, record, ssh, say } = this.parts;
    let lastProblem = '';
    for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(2 * waitMs, SLOWEST_RETRY_MS)) {
      await delay(waitMs);
      if ((records.find() ?? record).control !== record.control) return false;
      try {
        await this.connect();
        return true;
      } catch (error) {
        ssh.close();
        if (FINAL.includes(codeOf(error) ?? '')) throw error;
        if (messageOf(error) !== lastProblem) say(`${messageOf(error)} Still trying…`);
        lastProblem = messageOf(error);
      }
    }
  }
}

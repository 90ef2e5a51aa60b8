import fs from 'node:fs';
import path from 'node:path';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { Backend } from './backend';

const PLUGIN = fs.readFileSync(new URL('./tenant.mjs', import.meta.url), 'utf8');

export const HOUR = 3600_000;

/** A Belay with the provider `tenant`, whose default account is logged in as home@example.com. */
export class Tenants {
  belay = new Belay();
  stubs = new Stubs(this.belay);
  home = this.belay.user.folder('.tenant');

  static async start() {
    const tenants = new Tenants();
    const { belay } = tenants;
    tenants.backend = await Backend.start();
    belay.onDispose(() => tenants.backend.close());
    Object.assign(belay.env, { BACKEND: tenants.backend.url, TENANT_KEY: 'of the default account' });
    belay.dropPlugin('tenant.mjs', PLUGIN);
    belay.user.write('.tenant/login', 'home@example.com');
    return tenants;
  }

  /** Adds a profile, logged in as NAME@example.com unless told. */
  async add(name, { loggedIn = true } = {}) {
    const added = await this.belay.call('profiles.add', { name, provider: 'tenant' });
    if (loggedIn) this.belay.user.write(path.join(added.path, 'login'), `${name}@example.com`);
    return added;
  }

  open(options) {
    return this.stubs.openReady({ provider: 'tenant', ...options });
  }

  /** A session at its prompt, whose conversation lies in its account's folder. */
  async openTalking(options) {
    const stub = await this.open(options);
    const conversationId = `talk-${stub.id}`;
    this.belay.user.write(`${stub.env.SEEN_HOME}/talks/${conversationId}`, 'first turn\n');
    await stub.report({ type: 'conversationChanged', conversationId });
    await this.belay.until(stub, { conversationId });
    return Object.assign(stub, { conversationId });
  }

  /** Runs a command that must fail, and resolves with what it said. */
  async refusal(...words) {
    const { status, stderr } = await this.belay.run(...words);
    expect(status).toBe(1);
    return stderr;
  }

  async restartAfterKill() {
    await this.belay.killHost();
    await this.belay.start();
  }
}

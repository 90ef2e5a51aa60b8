import { BelayError, type OutputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Address, CODE_LIFETIME_MS, hashOf, newSecret } from '../access';
import { shortId } from '../base';
import { Settings } from '../settings';
import { Devices } from './devices';

interface Offer {
  codeHash: string;
  deviceId: string;
  name: string | undefined;
  expiresAt: number;
}

/** The way in for devices: the proxy that the user has named, and the one link that is on offer. */
@singleton()
export class Pairing {
  private offer: Offer | undefined;
  private named: URL | undefined;

  constructor(
    @inject(Devices) private readonly devices: Devices,
    @inject(Settings) private readonly settings: Settings,
    @inject(Address) private readonly address: Address,
  ) {}

  get proxy(): URL | undefined {
    return this.named;
  }

  /** Whatever came through an origin goes with it. */
  followOrigin(): void {
    const read = () => {
      const text = this.settings.get('devices.origin');
      const proxy = text ? new URL(text) : undefined;
      if (proxy?.origin === this.named?.origin) return;
      this.named = proxy;
      this.offer = undefined;
      this.devices.disconnectAll();
    };
    read();
    this.settings.onChanged(read);
  }

  invite(name: string | undefined): OutputOf<'devices.pair'> {
    if (!this.named) {
      throw new BelayError(
        'wrong_state',
        `Belay listens on this machine alone. Point an HTTPS tunnel or proxy of your own at ${this.address.url}, ` +
          'then run `belay pair --origin https://ITS-NAME`.',
      );
    }
    const code = newSecret();
    const [deviceId, expiresAt] = [shortId(), Date.now() + CODE_LIFETIME_MS];
    this.offer = { codeHash: hashOf(code), deviceId, name, expiresAt };
    // A fragment is never sent to a server, so the code reaches no proxy's log.
    return { url: `${this.named.origin}/#code=${code}`, expiresAt, device: deviceId };
  }

  /** Uses up the link, for a device's own token. */
  redeem(code: string, ownName: string): string {
    const { offer } = this;
    if (offer?.codeHash !== hashOf(code) || Date.now() > offer.expiresAt) {
      throw new BelayError('unauthorized', 'This link has been used or has expired. `belay pair` shows a new one.');
    }
    this.offer = undefined;
    return this.devices.add(offer.deviceId, offer.name ?? ownName);
  }
}

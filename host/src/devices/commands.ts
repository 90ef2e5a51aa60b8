import type { Device } from '@belay/sdk';
import { oneLine } from '../base';
import { table, type Cli } from '../cli';

/** The margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

async function qrCode(text: string): Promise<string> {
  const { renderUnicodeCompact } = await import('uqr');
  const picture = renderUnicodeCompact(text, { border: QUIET_ZONE });
  // Its blocks are the light modules, so a light theme would invert it.
  return process.stdout.isTTY ? picture.replace(/^.+$/gm, '\x1b[38;5;231;48;5;16m$&\x1b[0m') : picture;
}

const when = (at: number) => new Date(at).toLocaleString();

function deviceTable(devices: Device[]): string {
  if (devices.length === 0) return 'No device is paired. `belay pair` adds one.';
  const rows = devices.map(({ id, name, pairedAt, lastSeenAt, connected }) => [
    ...[id, name, when(pairedAt)],
    connected ? 'connected now' : when(lastSeenAt),
  ]);
  return table([['ID', 'NAME', 'PAIRED', 'LAST SEEN'], ...rows]);
}

export function addDeviceCommands(cli: Cli): void {
  cli
    .command('pair', 'Show a QR code with a one-time link that pairs a phone')
    .option('--origin <url>', 'the HTTPS origin of your own tunnel or proxy, which is saved as devices.origin')
    .option('--name <name>', 'what to call the device (default: its kind, such as iPhone)')
    .action(async ({ origin, name }) => {
      if (origin !== undefined) await cli.call('settings.set', { key: 'devices.origin', value: origin });
      const link = await cli.call('devices.pair', { name });
      const until = new Date(link.expiresAt).toLocaleTimeString();
      cli.print(
        link,
        `${await qrCode(link.url)}\n\nScan this, or open the link. It works once, until ${until}.\n${link.url}`,
      );
    });

  const device = cli.program.command('device').description('List and revoke paired devices');

  cli.command('list', 'List the paired devices', device).action(async () => {
    const devices = await cli.call('devices.list', {});
    cli.print(devices, deviceTable(devices));
  });

  cli
    .command('revoke', "End a device's access at once", device)
    .argument('<DEVICE>', "a device's name or id")
    .action(async (reference) => {
      const revoked = await cli.call('devices.revoke', { device: reference });
      cli.print(revoked, `"${oneLine(revoked.name)}" has no access any more.`);
    });
}

import { pathToFileURL } from 'node:url';
import { BelayError, type HostStatus } from '@belay/sdk';
import { httpClient, table, type Cli } from '../cli';
import { runChecks, type Check, type DoctorBundle, type Examined, type Finding } from './check';
import { installChecks, NATIVE_MODULES } from './install-checks';

function examinedBy({ home, installation, host }: Cli): Examined {
  let status: Promise<HostStatus | undefined> | undefined;
  return {
    home,
    installation,
    hostStatus: () => (status ??= host.status()),
    call(name, input) {
      const endpoint = host.endpoint();
      if (!endpoint) throw new BelayError('host_unavailable', 'The host stopped meanwhile. Run this again.');
      return httpClient(endpoint)(name, input);
    },
  };
}

const featureChecks: Check = {
  name: 'installation',
  async run(examined) {
    const bundle = (await import(pathToFileURL(examined.installation.host).href)) as DoctorBundle;
    return runChecks(bundle.doctorChecks(examined), examined);
  },
};

function findingsText(findings: readonly Finding[]): string {
  return table(
    findings.flatMap(({ verdict, name, message, fix }) => [
      [verdict === 'failed' ? 'FAILED' : verdict, name, message],
      ...(fix ? [['', '', `→ ${fix}`]] : []),
    ]),
  );
}

/** Runs every check. */
export async function examine(cli: Cli): Promise<Finding[]> {
  const examined = examinedBy(cli);
  const checks = await runChecks(installChecks, examined);
  // The host's bundle holds the other checks, and imports the native modules.
  const canLoadHost = checks.some(({ name, verdict }) => name === NATIVE_MODULES && verdict === 'ok');
  return canLoadHost ? [...checks, ...(await runChecks([featureChecks], examined))] : checks;
}

export function addDoctorCommands(cli: Cli): void {
  cli.command('doctor', 'Check this machine, and say how to mend what is wrong').action(async () => {
    const checks = await examine(cli);
    const failed = checks.filter(({ verdict }) => verdict === 'failed').map(({ name }) => name);
    if (failed.length === 0) return cli.print({ checks }, findingsText(checks));
    const message = `These checks failed: ${failed.join(', ')}. Each is listed with its fix.`;
    cli.printFailure({ code: 'broken_install', message }, { checks }, findingsText(checks));
  });
}

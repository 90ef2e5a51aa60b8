import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Cli } from '../../cli';
import type { Finding } from '../../doctor';
import { examine } from '../../doctor/commands';
import { writeArchive } from '../archive';
import { logTails } from './log-tails';
import { redact, secretsIn } from './redact';

/** What a plugin threw can quote a screen or its own source, so only the kind of failure is kept. */
function withoutQuotes(finding: Finding): Finding {
  const { name, message } = finding;
  if (name.startsWith('readings ')) return { ...finding, message: message.replace(/, last with: .*/s, '') };
  if (name.startsWith('plugin '))
    return { ...finding, message: /\b\w*Error\b/.exec(message)?.[0] ?? 'It did not load.' };
  return finding;
}

async function versionsOf({ installation, host }: Cli) {
  const status = await host.status().catch(() => undefined);
  return {
    belay: { version: installation.version, build: installation.build },
    host: status ? { version: status.version, build: status.build, keeperOutdated: status.keeperOutdated } : null,
    node: process.versions.node,
    system: { platform: process.platform, release: os.release(), arch: process.arch },
    hardware: { cores: os.availableParallelism(), memoryBytes: os.totalmem() },
    shell: path.basename(process.env.SHELL ?? ''),
  };
}

/** Resolves with the names in the archive. It reads no session, transcript or setting, and starts no host. */
export async function writeReport(cli: Cli, file: string): Promise<string[]> {
  const known = [...secretsIn(process.env), cli.host.endpoint()?.token ?? ''];
  const toJson = (value: unknown) =>
    `${JSON.stringify(value, (_, each: unknown) => (typeof each === 'string' ? redact(each, known) : each), 2)}\n`;
  const logs = Object.entries(logTails(cli.home, cli.installation));
  const files = {
    'versions.json': toJson(await versionsOf(cli)),
    'checks.json': toJson((await examine(cli)).map(withoutQuotes)),
    ...Object.fromEntries(logs.map(([name, text]) => [name, redact(text, known)])),
  };
  await writeArchive(file, (root) => {
    const folder = path.join(root, 'belay-report');
    fs.mkdirSync(folder);
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  });
  return Object.keys(files);
}

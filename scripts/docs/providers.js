import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Home, Installation } from '../../host/src/home/index.ts';
import { loadKernelAlone } from '../../host/src/main/compose-kernel.ts';
import { capabilitiesOf } from '../../host/src/providers/capabilities.ts';
import { remarksOn, rungGrid } from '../../host/src/providers/rung-table.ts';
import { root } from '../bundles.js';
import { table } from './markdown.js';

/** The built-in plugins alone, and no CLI is asked, so that the page is the same on every machine. */
async function builtInRows() {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'belay-docs-'));
  const kernel = await loadKernelAlone(new Home(scratch), new Installation(root));
  fs.rmSync(scratch, { recursive: true });
  const broken = kernel.entries.find(({ error }) => error);
  if (broken) throw new Error(`${broken.path} does not load. ${broken.error}`);
  return [...kernel.plugins.values()].map((loaded) => ({
    ...loaded.plugin,
    source: loaded.origin,
    agent: loaded.plugin.agent ?? true,
    testedVersions: loaded.plugin.versions?.tested ?? [],
    capabilities: capabilitiesOf(loaded, {}),
    integration: loaded.rungs.integration,
  }));
}

function section(row) {
  const { id, name, versions, install, integration } = row;
  const items = [
    ...remarksOn(row),
    versions?.minimum && `Needs ${versions.minimum} or later.`,
    integration && `With \`belay integrate ${id}\`: ${integration.summary}`,
    install && `Install: ${install.command ? `\`${install.command}\`` : `<${install.url}>`}`,
  ];
  return [`## ${name}\n`, ...items.filter(Boolean).map((item) => `- ${item}`)].join('\n');
}

const rows = await builtInRows();
const [heading, ...cells] = rungGrid(rows).map((row) => row.map((cell) => cell.replaceAll('*', '\\*')));

export const page = `# Providers

What each built-in provider can do, derived from [its plugin](plugins.md). \`belay providers\` shows the same for the versions that you have installed. A star marks a limit, which is given below with the reason for each gap.

${table(heading, cells)}

The first columns are the plugin's rungs, and the others are what a session can be opened with.

## Integrations

Belay hands a CLI its hooks when it starts it, and leaves your configuration alone. Where a CLI has no such route, state works without one, and \`belay integrate ID\` offers the rest. It shows the change and asks; without a terminal it only shows, until you add \`--yes\`. Your other keys, comments, formatting, file modes and symlinks are kept, and a file that cannot be parsed stops the whole change. \`--remove\` takes out what was added, and leaves any value that you have edited since.

${rows.map(section).join('\n\n')}
`;

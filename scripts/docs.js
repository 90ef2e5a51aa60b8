// Writes docs/providers.md from the built plugins. With --print, it prints the page instead.
import 'reflect-metadata';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as prettier from 'prettier';
import { register } from 'tsx/esm/api';
import { root } from './bundles.js';

register({ tsconfig: path.join(root, 'host/tsconfig.json') });
const { Home, Installation } = await import('../host/src/home/index.ts');
const { loadKernelAlone } = await import('../host/src/main/compose-kernel.ts');
const { capabilitiesOf } = await import('../host/src/providers/capabilities.ts');
const { remarksOn, rungGrid } = await import('../host/src/providers/rung-table.ts');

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
const [heading, ...cells] = rungGrid(rows);
const grid = [heading, heading.map(() => '-'), ...cells].map((row) => `| ${row.join(' | ').replaceAll('*', '\\*')} |`);
const page = `<!-- Written by \`npm run docs\`. Edit the plugins or scripts/docs.js. -->

# Providers

What each built-in provider can do, derived from [its plugin](plugins.md). \`belay providers\` shows the same for the versions that you have installed. A star marks a limit, which is given below with the reason for each gap.

${grid.join('\n')}

The first columns are the plugin's rungs, and the others are what a session can be opened with.

## Integrations

Belay hands a CLI its hooks when it starts it, and leaves your configuration alone. Where a CLI has no such route, state works without one, and \`belay integrate ID\` offers the rest. It shows the change and asks; without a terminal it only shows, until you add \`--yes\`. Your other keys, comments, formatting, file modes and symlinks are kept, and a file that cannot be parsed stops the whole change. \`--remove\` takes out what was added, and leaves any value that you have edited since.

${rows.map(section).join('\n\n')}
`;

const file = path.join(root, 'docs/providers.md');
const text = await prettier.format(page, { ...(await prettier.resolveConfig(file)), filepath: file });
if (process.argv.includes('--print')) process.stdout.write(text);
else fs.writeFileSync(file, text);

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BelayError, casesSchema, messageOf, replayCases, type CaseResult, type Cases } from '@belay/sdk';
import { describeIssues, readTextIfPresent } from '../base';
import { folderOf, readSource, type Kernel } from '../kernel';

export interface PluginCheck {
  id: string;
  /** Null for a plugin that has no recorded cases. */
  casesFile: string | null;
  results: CaseResult[];
}

function parseCases(file: string, text: string): Cases {
  const refuse = (why: string) =>
    new BelayError('invalid_input', `${file} is not valid (${why}). docs/plugins.md gives its format.`);
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (error) {
    throw refuse(messageOf(error));
  }
  const parsed = casesSchema.safeParse(json);
  if (!parsed.success) throw refuse(describeIssues(parsed.error));
  return parsed.data;
}

/** Loads a plugin as the host would, and replays the cases in the `fixtures` folder beside it. */
export async function checkPlugin(kernel: Kernel, pluginPath: string): Promise<PluginCheck> {
  if (!fs.existsSync(pluginPath))
    throw new BelayError('not_found', `${pluginPath} does not exist. Name a plugin's file or folder.`);
  const source = readSource(pluginPath, 'dropped-in');
  const loaded = await kernel.loadApart(source).catch((cause: unknown) => {
    throw new BelayError('plugin_failed', `${pluginPath} does not load. ${messageOf(cause)}`, { cause });
  });
  const fixtures = path.join(folderOf(source), 'fixtures');
  const casesFile = path.join(fixtures, 'cases.json');
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'belay-check-'));
  try {
    const text = readTextIfPresent(casesFile);
    const read = (file: string) => fs.readFileSync(path.join(fixtures, file), 'utf8');
    const results = await replayCases(loaded.rungs, parseCases(casesFile, text ?? '{}'), { read, scratch });
    return { id: loaded.plugin.id, casesFile: text === undefined ? null : casesFile, results };
  } finally {
    loaded.unload();
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

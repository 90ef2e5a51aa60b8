import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BelayError, casesSchema, messageOf, replayCases, type CaseResult, type Cases } from '@belay/sdk';
import { describeIssues, readUtf8IfPresent } from '../base';
import { JsonDocument } from '../json';
import { folderOf, readSource, type Kernel } from '../kernel';

export interface PluginCheck {
  id: string;
  /** Null for a plugin that has no recorded cases. */
  casesFile: string | null;
  results: CaseResult[];
}

/** Nothing for a plugin that has no such file. */
function readCases(file: string): Cases | undefined {
  try {
    const text = readUtf8IfPresent(file);
    if (text === null) return undefined;
    const parsed = casesSchema.safeParse(new JsonDocument(text).value);
    if (!parsed.success) throw new Error(describeIssues(parsed.error));
    return parsed.data;
  } catch (cause) {
    const message = `${file} is not valid (${messageOf(cause)}). docs/plugins.md gives its format.`;
    throw new BelayError('invalid_input', message, { cause });
  }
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
    const cases = readCases(casesFile);
    const read = (file: string) => fs.readFileSync(path.join(fixtures, file), 'utf8');
    const results = cases ? await replayCases(loaded.rungs, cases, { read, scratch }) : [];
    return { id: loaded.plugin.id, casesFile: cases ? casesFile : null, results };
  } finally {
    loaded.unload();
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

import type { Services } from './services';

/** For `setup`: the files in the plugin's `scripts` folder, sorted by name. It throws if one of `needed` is missing. */
export async function readScripts(
  { files, pluginDir }: Services,
  ...needed: string[]
): Promise<Record<string, string>> {
  const folder = `${pluginDir}/scripts`;
  const listed = (await files.list(folder)).filter((name) => /\.m?js$/.test(name));
  const scripts: Record<string, string> = {};
  for (const name of [...new Set([...needed, ...listed])].sort()) {
    const source = await files.readText(`${folder}/${name}`);
    if (source === undefined) throw new Error(`${folder}/${name} is missing. Install Belay again.`);
    scripts[name] = source;
  }
  return scripts;
}

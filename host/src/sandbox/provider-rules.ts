import fs from 'node:fs';
import path from 'node:path';
import type { SandboxNeeds, SharedFolder } from '@belay/sdk';
import { isWithin } from '../base';
import { readOnly, writable, type Rule } from './confinement';
import { makePlaceholder } from './placeholders';
import type { PrivateFiles } from './private-files';
import { entriesOf, lstatOf, type Link, type Reach } from './real-paths';

export interface ProviderRules {
  rules: Rule[];
  /** Guarded entries that are links. A rule holds for what a link leads to, and cannot hold the link itself. */
  links: Link[];
}

/** A link that the agent has made may match too, so one is followed only to a file of its own name. */
function matching(reach: Reach, folder: string, ending: string): string[] {
  return entriesOf(folder)
    .filter(({ name }) => name.endsWith(ending))
    .map(({ name }) => path.join(folder, name))
    .filter((file) => path.basename(reach.trail(file)?.real ?? '') === path.basename(file));
}

function sharedRules(reach: Reach, own: PrivateFiles, shared: SharedFolder): ProviderRules {
  if (!lstatOf(shared.path)) fs.mkdirSync(shared.path, { recursive: true, mode: 0o700 });
  const trail = reach.trail(shared.path);
  if (!trail) return { rules: [], links: [] };
  const filesOf = (names: readonly string[] = []) =>
    names.flatMap((name) =>
      name.startsWith('*')
        ? matching(reach, trail.real, name.slice(1))
        : makePlaceholder(trail.real, name, shared.defaults?.[name]),
    );
  const [guarded, replaced] = [filesOf(shared.readOnly), filesOf(shared.private)];
  const trailsOf = (files: string[]) => files.flatMap((file) => reach.trail(file) ?? []);
  return {
    rules: [
      ...trail.links,
      writable(trail.real),
      ...guarded.flatMap((file) => reach.folderRules(file)),
      ...trailsOf(guarded).map(({ real }) => readOnly(real)),
      ...trailsOf(replaced).flatMap(({ links, real }): Rule[] => [
        ...links,
        { path: real, access: 'private', source: own.standIn(real) },
      ]),
    ],
    links: [...guarded, ...replaced]
      .filter((file) => lstatOf(file)?.isSymbolicLink())
      .map((file) => ({ path: file, access: 'link', target: fs.readlinkSync(file) })),
  };
}

/** Carries out what a plugin says that its CLI needs. */
export function provideFor(
  { shared = [], readOnly: readable = [], copies = [] }: SandboxNeeds,
  { reach, own, usersHome }: { reach: Reach; own: PrivateFiles; usersHome: string },
): ProviderRules {
  for (const file of copies) if (isWithin(usersHome, file)) own.copyToHome(file, path.relative(usersHome, file));
  const folders = shared.map((folder) => sharedRules(reach, own, folder));
  return {
    rules: [...readable.flatMap((file) => reach.folderRules(file)), ...folders.flatMap(({ rules }) => rules)],
    links: folders.flatMap(({ links }) => links),
  };
}

import fs from 'node:fs';
import path from 'node:path';
import { isWithin } from '../base';
import type { Rule } from './confinement';

/** As the kernel's own limit. */
const MAX_LINKS = 40;

export type Link = Extract<Rule, { access: 'link' }>;

export interface Trail {
  real: string;
  links: Link[];
}

/** Nothing for what is missing or out of the user's own reach. */
export function lstatOf(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Where a path leads, with each link that it passes. Nothing where it leads nowhere. */
export function trailOf(file: string): Trail | undefined {
  const links: Link[] = [];
  const ahead = file.split('/');
  let real = '/';
  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    const next = path.join(real, name);
    const stats = lstatOf(next);
    if (!stats || links.length > MAX_LINKS) return undefined;
    if (stats.isSymbolicLink()) {
      const target = fs.readlinkSync(next);
      links.push({ path: next, access: 'link', target });
      ahead.unshift(...target.split('/'));
      if (path.isAbsolute(target)) real = '/';
    } else real = next;
  }
  return { real, links };
}

/** Makes paths reachable by the names that they have outside. */
export class Reach {
  /** A link in `checkout` may be the agent's, so no path that passes through there opens anything. */
  constructor(private readonly checkout: string) {}

  trail(file: string): Trail | undefined {
    const trail = trailOf(file);
    return trail?.links.some((link) => isWithin(this.checkout, link.path)) ? undefined : trail;
  }

  /** What lies in the checkout is writable already, and stays so. */
  rules(file: string, access: 'readOnly' | 'writable' = 'readOnly'): Rule[] {
    const trail = this.trail(file);
    if (!trail) return [];
    return isWithin(this.checkout, trail.real) ? trail.links : [...trail.links, { path: trail.real, access }];
  }

  /** With what its entries link to, as where a manager of dotfiles has filled it. */
  folderRules(folder: string): Rule[] {
    const links = entriesOf(folder).filter((entry) => entry.isSymbolicLink());
    return [folder, ...links.map(({ name }) => path.join(folder, name))].flatMap((each) => this.rules(each));
  }
}

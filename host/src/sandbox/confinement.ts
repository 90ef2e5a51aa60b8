import path from 'node:path';
import type { Environment } from '@belay/sdk';

/** What a confined process finds at a real path, and below it up to the next rule. Where there is none, it finds nothing. */
export type Rule = { path: string } & (
  | { access: 'writable' | 'readOnly' }
  | { access: 'hidden' }
  /** Its own file or folder, which is kept at `source`. */
  | { access: 'private'; source: string }
  /** An empty folder that lasts as long as the process. */
  | { access: 'scratch' }
  /** A symbolic link on the way to another rule's path. */
  | { access: 'link'; target: string }
);

/** All that is decided about a confined process. bubblewrap's arguments and the Seatbelt profile both follow from it. */
export interface Confinement {
  /** As `arrange` leaves them. */
  rules: readonly Rule[];
  /** The real path of the user's home, which has a private rule. */
  home: string;
  cwd: string;
  env: Environment;
}

export const writable = (file: string): Rule => ({ path: file, access: 'writable' });
export const readOnly = (file: string): Rule => ({ path: file, access: 'readOnly' });
export const hidden = (file: string): Rule => ({ path: file, access: 'hidden' });

/** Nearest first. */
export function ancestorsOf(file: string): string[] {
  const parent = path.dirname(file);
  return parent === file ? [] : [parent, ...ancestorsOf(parent)];
}

/** The rule that applies around a path. */
export function ruleAbove(rules: readonly Rule[], file: string): Rule | undefined {
  return rules.findLast((rule) => rule.access !== 'link' && file.startsWith(path.join(rule.path, '/')));
}

const showsRealFiles = (rule?: Rule) => rule?.access === 'writable' || rule?.access === 'readOnly';

function changesNothing(rule: Rule, above: Rule | undefined, all: readonly Rule[]): boolean {
  if (rule.access === 'link') return showsRealFiles(above);
  if (showsRealFiles(rule)) return rule.access === above?.access;
  if (rule.access !== 'hidden' || showsRealFiles(above)) return false;
  // The folders on the way to a deeper rule would otherwise take writes that look real, and are not.
  return above?.access === 'hidden' || !all.some((other) => other.path.startsWith(`${rule.path}/`));
}

/** Puts each rule after those around it, and drops any that changes nothing. Of two for one path, the later wins. */
export function arrange(rules: readonly Rule[]): Rule[] {
  const sorted = [...new Map(rules.map((rule) => [rule.path, rule])).values()].sort((a, b) =>
    a.path < b.path ? -1 : 1,
  );
  const arranged: Rule[] = [];
  for (const rule of sorted) {
    const above = ruleAbove(arranged, rule.path);
    if (changesNothing(rule, above, sorted)) continue;
    // A folder with a rule cannot be renamed. One without could be moved aside, and a guarded path made anew.
    const between = above?.access === 'writable' ? ancestorsOf(rule.path) : [];
    const loose = between.filter((folder) => folder.length > (above?.path.length ?? 0));
    arranged.push(...loose.reverse().map(writable), rule);
  }
  return arranged;
}

import type { Checkout, Project, Session } from '@belay/sdk';
import type { LucideIcon } from 'lucide-react';
import type { StringKey } from '../strings';
import type { Shortcut } from './shortcut';

/** What a command acts on: the card, checkout or project whose menu was used, or else what is selected. */
export interface Target {
  session?: Session;
  checkout?: Checkout;
  project?: Project;
}

/** One thing that a user can ask for. Its menu item, button, shortcut and hint all come from this. */
export interface Command<Subject = Target> {
  id: string;
  title: StringKey;
  group: Extract<StringKey, `group.${string}`>;
  icon?: LucideIcon;
  shortcut?: Shortcut;
  /** Whether it applies now. One that does not is left out of menus. */
  when?: (subject: Subject) => boolean;
  /** Whether its keys, if they are ones that agents use, should go to the focused terminal's program just now. */
  yieldsKeys?: (target: Target) => boolean;
  /** For one of several choices: whether it is the current one. */
  checked?: () => boolean;
  /** A failure is shown as a toast. */
  run: (subject: Subject) => unknown;
}

/** Makes commands that apply only where their subject exists. */
export function commandsOn<Subject>(group: Command['group'], find: (target: Target) => Subject | undefined) {
  return ({ when, run, ...rest }: Omit<Command<Subject>, 'group'>): Command => ({
    ...rest,
    group,
    when: (target) => {
      const subject = find(target);
      return subject !== undefined && (when?.(subject) ?? true);
    },
    run: (target) => {
      const subject = find(target);
      return subject && run(subject);
    },
  });
}

export const sessionCommand = commandsOn('group.sessions', ({ session }) => session);
export const checkoutCommand = commandsOn('group.checkouts', ({ checkout }) => checkout);
export const projectCommand = commandsOn('group.projects', ({ project }) => project);

export const applies = (command: Command, target: Target) => command.when?.(target) ?? true;

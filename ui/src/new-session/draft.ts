import type { InputOf, Provider } from '@belay/sdk';
import { split } from 'shlex';
import { t } from '../strings';

/** What is typed into the dialog. The name and the prompt carry over when another provider is chosen. */
export interface Draft {
  name: string;
  prompt: string;
  /** By provider, since one CLI's model or arguments mean nothing to another. */
  options: Record<string, Options>;
}

export interface Options {
  model: string;
  effort: string;
  mode: string;
  skipPermissions: boolean;
  args: string;
}

export const EMPTY_DRAFT: Draft = { name: '', prompt: '', options: {} };
const NO_OPTIONS: Options = { model: '', effort: '', mode: '', skipPermissions: false, args: '' };

export const optionsFor = (draft: Draft, { id }: Provider) => draft.options[id] ?? NO_OPTIONS;

export const argsLabel = ({ agent }: Provider) => t(agent ? 'newSession.args' : 'newSession.command');

/** The provider that the setting names, else the first agent that is installed, else a shell. */
export function defaultProvider(providers: Provider[], preferred: unknown): Provider | undefined {
  return (
    providers.find(({ id }) => id === preferred) ??
    providers.find(({ agent, path }) => agent && path) ??
    providers.find(({ agent }) => !agent) ??
    providers[0]
  );
}

/** Splits as a shell would, but expands and runs nothing. */
function splitArgs(line: string, provider: Provider): string[] {
  try {
    return split(line);
  } catch (cause) {
    throw new Error(t('newSession.badQuoting', { field: argsLabel(provider) }), { cause });
  }
}

/** The request for what the dialog shows: the fields that the provider accepts and the user has filled in. */
export function toRequest(draft: Draft, provider: Provider): Omit<InputOf<'sessions.open'>, 'cwd'> {
  const { model, effort, mode, skipPermissions, args } = optionsFor(draft, provider);
  const typed = {
    model: model.trim(),
    effort: effort.trim(),
    mode: mode.trim(),
    prompt: draft.prompt.trim(),
    skipPermissions,
  };
  const accepted = Object.entries(typed).filter(
    ([option, value]) => value && provider.accepts.some((each) => each === option),
  );
  return {
    ...Object.fromEntries(accepted),
    provider: provider.id,
    name: draft.name.trim() || undefined,
    args: splitArgs(args, provider),
  };
}

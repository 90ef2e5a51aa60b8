import type { InputOf, Provider } from '@belay/sdk';
import type { Choices } from '../providers';
import { splitWords } from '../shell-words';
import { t } from '../strings';
import type { Choice } from './choices';

/** What is typed into the dialog. The name and the prompt carry over when another provider is chosen. */
export interface Draft {
  name: string;
  prompt: string;
  /** By choice, since one CLI's model or arguments mean nothing to another. */
  options: Record<string, Options>;
}

export interface Options extends Choices {
  skipPermissions: boolean;
  args: string;
  /** Without one, whichever the project uses. */
  profile?: string;
}

export const EMPTY_DRAFT: Draft = { name: '', prompt: '', options: {} };
const NO_OPTIONS: Options = { model: '', effort: '', mode: '', skipPermissions: false, args: '' };

export const optionsFor = (draft: Draft, { key, preset }: Choice): Options =>
  draft.options[key] ?? { ...NO_OPTIONS, skipPermissions: preset?.skipPermissions ?? false };

export const argsLabel = ({ agent }: Provider) => t(agent ? 'newSession.args' : 'newSession.command');

/** The request for what the dialog shows: the fields that the provider accepts and the user has filled in. */
export function toRequest(draft: Draft, choice: Choice): Omit<InputOf<'sessions.open'>, 'cwd'> {
  const { provider, preset } = choice;
  const { model, effort, mode, skipPermissions, args, profile } = optionsFor(draft, choice);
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
    // Only an outright no overrides a preset's yes.
    ...(preset?.skipPermissions && { skipPermissions }),
    provider: provider.id,
    preset: preset && choice.name,
    profile: profile || undefined,
    name: draft.name.trim() || undefined,
    args: splitWords(args, argsLabel(provider)),
  };
}

/** Each contender has the options that the dialog showed while it was the chosen one. */
export function toRaceRequest(draft: Draft, field: Choice[], sandbox: boolean | undefined) {
  const prompt = draft.prompt.trim();
  if (!prompt) throw new Error(t('races.needsTask'));
  const contenders = field.map((choice) => ({ ...toRequest({ ...draft, name: '', prompt: '' }, choice), sandbox }));
  return { prompt, contenders, name: draft.name.trim() || undefined };
}

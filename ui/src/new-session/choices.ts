import type { Preset, Provider } from '@belay/sdk';

/** What a session can be started with: a provider as it is, or through a preset. */
export interface Choice {
  key: string;
  name: string;
  provider: Provider;
  preset?: Preset;
}

export function choicesOf(providers: Provider[], presets: Record<string, Preset>): Choice[] {
  const throughPreset = ([name, preset]: [string, Preset]) => {
    const provider = providers.find(({ id }) => id === preset.provider);
    return provider ? { key: `preset:${name}`, name, provider, preset } : [];
  };
  return [
    ...providers.map((provider) => ({ key: provider.id, name: provider.name, provider })),
    ...Object.entries(presets).flatMap(throughPreset),
  ];
}

export const isInstalled = ({ provider, preset }: Choice) => Boolean(preset?.path ?? provider.path);

/** The one with the given key, else the first agent that can start, else a shell. */
export function defaultChoice(choices: Choice[], preferred: unknown): Choice | undefined {
  return (
    choices.find(({ key }) => key === preferred) ??
    choices.find(({ provider }) => provider.agent && provider.path && !provider.problem) ??
    choices.find(({ provider }) => !provider.agent) ??
    choices[0]
  );
}

export const canRace = (choice: Choice) =>
  choice.provider.agent && choice.provider.accepts.includes('prompt') && isInstalled(choice);

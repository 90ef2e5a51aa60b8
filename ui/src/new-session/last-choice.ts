const KEY = 'belay.lastStart';

/** What the dialog last started an agent with. */
export interface LastChoice {
  project?: string;
  /** The key of a `Choice`. */
  choice?: string;
  inWorktree?: boolean;
}

export function lastChoice(): LastChoice {
  try {
    return { ...(JSON.parse(localStorage.getItem(KEY) ?? '{}') as LastChoice) };
  } catch {
    return {};
  }
}

/** What is left out stays as it was. */
export const rememberChoice = (change: LastChoice) =>
  localStorage.setItem(KEY, JSON.stringify({ ...lastChoice(), ...change }));

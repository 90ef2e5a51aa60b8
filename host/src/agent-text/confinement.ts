/** By the value of BELAY_SANDBOX. */
const GIT: Partial<Record<string, string>> = {
  commits: "You can commit, but not change the repository's configuration or hooks.",
  readOnly: 'This is a main checkout, whose git folder is read-only: you can edit, but not stage or commit.',
};

export const confinedBriefing = (git: string) =>
  [
    'You are confined: you can change only your checkout, a private home and a private /tmp.',
    GIT[git] ?? [],
    "The user's own files, credentials and other checkouts are out of reach on purpose, so when you need one,",
    'ask your user rather than look for a way round. You can open and task only confined sessions.',
  ]
    .flat()
    .join(' ');

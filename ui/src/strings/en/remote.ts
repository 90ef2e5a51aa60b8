export const remote = {} as const;

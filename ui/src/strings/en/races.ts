export const races = {} as const;

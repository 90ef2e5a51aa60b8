export const GIT_MODES = { file: '100644', executable: '100755', link: '120000', submodule: '160000' } as const;

/** Out of date whenever a checkout's files, marks, comments or reverts may have changed. */
export const reviewTopic = (checkout: string) => `review:${checkout}`;

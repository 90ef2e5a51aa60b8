/** Kept apart from the schemas, so that the CLI can name the scripts without loading zod. */
export const SCRIPT_NAMES = ['setup', 'run', 'teardown'] as const;
export type ScriptName = (typeof SCRIPT_NAMES)[number];

/** The steps of a script that runs in a card ahead of the card's own command. */
export const PRELUDE_STEPS = ['starting', 'approval', 'running', 'failed', 'finished'] as const;
export type PreludeStep = (typeof PRELUDE_STEPS)[number];

/** Kept apart from the schemas, so that the CLI can name the states without loading zod. */
export const SESSION_STATES = ['starting', 'ready', 'busy', 'waiting', 'exited', 'parked'] as const;
export type SessionState = (typeof SESSION_STATES)[number];

export function isRunning({ state }: { state: SessionState }): boolean {
  return state !== 'exited' && state !== 'parked';
}

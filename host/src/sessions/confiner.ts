import type { Environment, Launch, LaunchRequest, SessionFacets } from '@belay/sdk';
import type { LaunchOrder } from './launch-planner';
import type { Card } from './session-record';

export interface Command {
  file: string;
  args: readonly string[];
  env: Environment;
}

/** A command that is to run in a card. */
export interface CardCommand extends Command {
  card: Card;
  order: Pick<LaunchOrder, 'provider' | 'preset'>;
  request: LaunchRequest;
  /** The variables that were set for this launch, rather than inherited. */
  ownVariables: readonly string[];
}

export interface ConfinedCommand extends Command {
  notices: readonly string[];
  facets: Partial<SessionFacets>;
}

/** The sandbox's part in a launch. Each step throws rather than let a session start less confined than it should. */
export interface Confiner {
  /** Whether a session may open another in this folder at all. It is asked before a worktree is made. */
  checkOpener(openedBy: string, folder: string): void;
  /** Whether the card's next run is confined. `asked` is what this very request said. A no is kept for its resumes. */
  decide(card: Card, run: { asked?: boolean; isAgent: boolean }): { sandbox: boolean | undefined; notices: string[] };
  /** Lets the provider amend a launch that will be confined. */
  adapt(provider: string, launch: Launch, request: LaunchRequest): Promise<Launch>;
  wrap(command: CardCommand): Promise<ConfinedCommand>;
  /** The user has started an unconfined agent here on purpose, and so accepts what confined ones have left. */
  release(card: Card): void;
}
export const CONFINER = Symbol('Confiner');

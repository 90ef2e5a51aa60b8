import type { ActivityContext } from '@belay/sdk';
import { applyFindings, type Finding } from './apply-findings';
import type { SessionRecord } from './session-record';

/** Findings that are stored together. A plugin that is asked between two sees the session as the earlier ones left it. */
export class FindingBatch {
  readonly findings: Finding[] = [];
  memory = structuredClone(this.record.memory);
  private applied = 0;

  constructor(
    private record: SessionRecord,
    private readonly sessionDir: string,
  ) {}

  /** The terminal still belongs to a script that runs ahead of the agent. */
  get inPrelude(): boolean {
    return (
      this.record.run.prelude !== undefined &&
      this.record.run.prelude !== 'finished' &&
      this.caughtUp().run.prelude !== 'finished'
    );
  }

  get context(): ActivityContext {
    const { id, cwd, conversationId, tracker } = this.caughtUp();
    const inTurn =
      tracker.turn !== null && tracker.turn.end === null && (tracker.turn.prompts > 0 || tracker.turn.usedTools);
    const { workBeganAt: beganAt, turn } = tracker;
    const work = beganAt === undefined ? undefined : { beganAt, ongoing: turn?.worked ?? false };
    return { sessionId: id, sessionDir: this.sessionDir, cwd, memory: this.memory, conversationId, inTurn, work };
  }

  add(findings: readonly Finding[]): this {
    this.findings.push(...findings);
    return this;
  }

  private caughtUp(): SessionRecord {
    this.record = applyFindings(this.record, this.findings.slice(this.applied));
    this.applied = this.findings.length;
    return this.record;
  }
}

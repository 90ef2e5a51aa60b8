import path from 'node:path';
import type { PreludeStep } from '@belay/sdk';
import { isWithin, realTitle } from '../base';
import { describeEvidence, reduce, type Evidence } from '../state';
import { evidenceOfStep } from './prelude';
import { withTurnBegun } from './prompt-queue';
import { inNewConversation, withReading } from './readings';
import type { SessionRecord } from './session-record';

const JOURNAL_LENGTH = 60;
const MAX_FILES = 50;

/** Evidence, or a remark for `belay explain` about something that gave none. */
type Entry = Evidence | { source: 'note'; at: number; text: string };
export type Finding = Entry | { source: 'prelude'; at: number; step: PreludeStep };

function withJournalEntry(record: SessionRecord, finding: Entry): SessionRecord {
  const text = finding.source === 'note' ? finding.text : describeEvidence(finding);
  // A screen is read ten times a second, and a broken plugin fails as often.
  const repeats = finding.source === 'screen' || finding.source === 'note';
  if (repeats && record.journal.findLast(({ source }) => source === finding.source)?.text === text) return record;
  return {
    ...record,
    journal: [...record.journal, { at: finding.at, source: finding.source, text }].slice(-JOURNAL_LENGTH),
  };
}

/** A report may name any path. Only those in the session's own checkout or project are kept. */
function withFiles(record: SessionRecord, paths: readonly string[], at: number): SessionRecord {
  const { cwd, checkout, project } = record;
  const inside = paths
    .map((file) => path.resolve(cwd, file))
    .filter((file) => isWithin(project, file) || isWithin(checkout ?? cwd, file));
  const filesTouched = [...record.filesTouched.filter((file) => !inside.includes(file)), ...new Set(inside)].slice(
    -MAX_FILES,
  );
  const times = filesTouched.map(
    (file) => [file, inside.includes(file) ? at : (record.touchedAt?.[file] ?? 0)] as const,
  );
  return { ...record, filesTouched, touchedAt: Object.fromEntries(times) };
}

function withIdentity(record: SessionRecord, evidence: Evidence): SessionRecord {
  if (evidence.source !== 'activity' || record.run.provider !== record.provider) return record;
  const { event } = evidence;
  if (event.type === 'conversationChanged') {
    const isAnother = record.conversationId !== null && record.conversationId !== event.conversationId;
    const next = { ...record, conversationId: event.conversationId };
    if (!isAnother) return next;
    // A title belongs to its conversation, and the user's name to the card.
    const nameSource = record.nameSource === 'user' ? 'user' : 'default';
    return { ...next, nameSource, readings: inNewConversation(record.readings) };
  }
  if (event.type === 'promptSubmitted' && event.prompt)
    return { ...record, queue: withTurnBegun(record, event.prompt) };
  if (event.type === 'filesTouched') return withFiles(record, event.paths, evidence.at);
  if (event.type !== 'titleChanged' || record.nameSource === 'user') return record;
  const name = realTitle(event.title, record.cwd);
  return name ? { ...record, name, nameSource: 'provider' } : record;
}

/** The record once these findings are in. It changes nothing else. */
export function applyFindings(record: SessionRecord, findings: readonly Finding[]): SessionRecord {
  return findings.reduce((before, finding) => {
    if (finding.source === 'prelude') {
      const { step, at } = finding;
      return applyFindings(
        { ...before, run: { ...before.run, prelude: step } },
        evidenceOfStep(step, at, before.tracker.readsScreen),
      );
    }
    if (finding.source === 'note') return withJournalEntry(before, finding);
    // A reading says nothing about the state, and would crowd the evidence out of the journal.
    if (finding.source === 'activity' && ['measured', 'quotaMeasured'].includes(finding.event.type))
      return { ...before, readings: withReading(before.readings ?? {}, finding.event, finding.at) };
    const after = withIdentity({ ...before, tracker: reduce(before.tracker, finding) }, finding);
    const silent = finding.source === 'silence' || (finding.source === 'screen' && !before.tracker.readsScreen);
    const mattered = after.tracker.conclusion.state !== before.tracker.conclusion.state;
    if (!silent) return withJournalEntry(after, finding);
    return mattered ? withJournalEntry(after, { source: 'silence', at: finding.at }) : after;
  }, record);
}

import type { ActivityEvent, Verdict } from '@belay/sdk';
import type { Tracker } from './tracker';
import { notePrompt, noteTurnEnd, openTurn } from './turns';

/** More than this are tools whose end was never reported. */
const MAX_TOOLS = 16;

/** Where a session goes back to after a dialog or a compaction. */
export function stateBehind({ turn }: Tracker): Verdict {
  return { state: turn && !turn.end && (turn.prompts > 0 || turn.usedTools) ? 'busy' : 'ready' };
}

/** Records one event in the draft, and returns what it says about the state, if anything. */
export function applyActivity(draft: Tracker, event: ActivityEvent, at: number): Verdict | undefined {
  const wasWaiting = draft.activity?.verdict.state === 'waiting';
  switch (event.type) {
    case 'starting':
      return { state: 'starting' };
    case 'started':
      draft.reportsPrompts = true;
      if (draft.activity?.verdict.state === 'starting') {
        draft.activity = null;
        if (draft.readsScreen) return undefined;
      }
      // A CLI that loads modules first may tell of its start with a prompt already under way.
      if (draft.screen.verdict?.state === 'busy') return undefined;
      // The hook can come before the prompt is drawn, and keys typed then are lost. The screen will tell.
      return draft.activity || (draft.readsScreen && draft.screen.blank) ? undefined : { state: 'ready' };
    case 'promptSubmitted':
      notePrompt(draft, at);
      draft.compacting = false;
      // A prompt can be queued while a dialog stays up.
      return wasWaiting && !draft.activity?.stale && draft.turn?.worked ? undefined : { state: 'busy' };
    case 'working':
      return { state: 'busy' };
    case 'toolStarted': {
      const tool = { name: event.tool, detail: event.detail ?? null, id: event.id ?? null };
      draft.tools = [...draft.tools.filter(({ id }) => id !== tool.id), tool].slice(-MAX_TOOLS);
      draft.compacting = false;
      openTurn(draft).usedTools = true;
      return { state: 'busy' };
    }
    case 'toolEnded':
      draft.tools = event.id === undefined ? [] : draft.tools.filter(({ id }) => id !== event.id);
      return wasWaiting && draft.tools.length === 0 ? stateBehind(draft) : undefined;
    case 'dialogOpened':
      return { state: 'waiting', kind: event.kind, message: event.message, choices: event.choices };
    case 'dialogClosed':
      return wasWaiting ? stateBehind(draft) : undefined;
    case 'compactionStarted':
      draft.compacting = true;
      openTurn(draft).compacted = true;
      return { state: 'busy' };
    case 'compactionEnded':
      draft.compacting = false;
      return stateBehind(draft);
    case 'turnEnded': {
      const { outcome, reason = null, answer, resetsAt, continuesItself } = event;
      noteTurnEnd(draft, { outcome, reason, answer, resetsAt, continuesItself }, at);
      draft.tools = [];
      return { state: 'ready' };
    }
    case 'conversationChanged':
    case 'titleChanged':
    case 'filesTouched':
    case 'measured':
    case 'quotaMeasured':
      return undefined;
  }
}

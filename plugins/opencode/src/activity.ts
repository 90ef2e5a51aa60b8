import { readPayload, type ActivityEvent, type ActivityRung, type Dialog, type Services } from '@belay/sdk';
import type { Memory } from './memory';
import { payloadSchemas, type Payloads, type ReportName } from './payloads';
import { detailOf, permissionDialog, questionDialog } from './tools';
import { beginTurn, followStatus, isWorking } from './turns';
import { followView } from './view';

type Meanings = { [Name in ReportName]: (payload: Payloads[Name], memory: Memory, cwd: string) => ActivityEvent[] };

const turnOf = ({ turns }: Memory, sessionID = '') => turns?.[sessionID];

/** A sub-agent's counts too, since it blocks its parent. */
function openAsk(memory: Memory, id: string, dialog: Dialog): ActivityEvent[] {
  memory.asks = { ...memory.asks, [id]: dialog };
  return [];
}

function closeAsk({ requestID }: { requestID: string }, { asks = {} }: Memory): ActivityEvent[] {
  if (!asks[requestID]) return [];
  delete asks[requestID];
  return Object.keys(asks).length === 0 ? [{ type: 'dialogClosed' }] : [];
}

/** What each report means, as of 1.19.5. */
const MEANINGS: Meanings = {
  'tui.view': followView,
  'tui.measure': ({ sessionID, model, variant = null, tokens, window }, { shown }) =>
    sessionID === shown ? [{ type: 'measured', model, effort: variant, context: { tokens, window } }] : [],
  'session.created'({ info }, memory) {
    if (info.parentID === undefined) memory.created = info.id;
    return [];
  },

  'chat.message': beginTurn,
  'session.status': followStatus,
  'session.error'({ sessionID, error }, memory) {
    const turn = turnOf(memory, sessionID);
    if (turn && error)
      turn.error = { aborted: error.name === 'MessageAbortedError', message: error.data?.message ?? error.name };
    return [];
  },
  'text.ended'({ sessionID, answer }, memory) {
    const turn = turnOf(memory, sessionID);
    if (turn) turn.answer = answer;
    return [];
  },
  'step.ended'({ sessionID, reason }, memory) {
    const turn = turnOf(memory, sessionID);
    if (!turn) return [];
    turn.answered = reason !== 'tool-calls';
    if (!turn.answered) delete turn.answer;
    return [];
  },

  'session.compacting'({ sessionID }, memory) {
    if (sessionID !== memory.shown) return [];
    memory.compacting = sessionID;
    return [{ type: 'compactionStarted' }];
  },
  'session.compacted'({ sessionID }, memory) {
    if (sessionID !== memory.compacting) return [];
    delete memory.compacting;
    return [{ type: 'compactionEnded' }];
  },

  'tool.started': ({ sessionID, tool, callID, args }, memory, cwd) =>
    turnOf(memory, sessionID) ? [{ type: 'toolStarted', tool, detail: detailOf(args, cwd), id: callID }] : [],
  'tool.ended': ({ sessionID, callID }, memory) =>
    turnOf(memory, sessionID) ? [{ type: 'toolEnded', id: callID }] : [],
  'file.edited': ({ file }) => [{ type: 'filesTouched', paths: [file] }],

  'permission.asked': (ask, memory) => openAsk(memory, ask.id, permissionDialog(ask)),
  'permission.replied': closeAsk,
  'question.asked': (ask, memory) => openAsk(memory, ask.id, questionDialog(ask)),
  'question.replied': closeAsk,
  'question.rejected': closeAsk,
};

/**
 * What still holds after any report: an ask stays open while other tools run, and a conversation goes on working
 * when the user turns to another, whose prompt looks idle.
 */
function standing(memory: Memory): ActivityEvent[] {
  const background = !turnOf(memory, memory.shown) && Object.values(memory.turns ?? {}).some(isWorking);
  const [ask] = Object.values(memory.asks ?? {});
  if (ask) return [{ type: 'dialogOpened', ...ask, background }];
  return background ? [{ type: 'working', background }] : [];
}

const isReportName = (name: string): name is ReportName => Object.hasOwn(MEANINGS, name);

export function activity({ z }: Services): ActivityRung {
  const schemas = payloadSchemas(z);

  function interpret<Name extends ReportName>(name: Name, payload: unknown, memory: Memory, cwd: string) {
    const data = readPayload<Payloads[ReportName]>(`opencode's ${name}`, schemas[name], payload);
    return [...MEANINGS[name](data as Payloads[Name], memory, cwd), ...standing(memory)];
  }

  return {
    parse: ({ event, payload }, { memory, cwd }) =>
      event !== undefined && isReportName(event) ? interpret(event, payload, memory, cwd) : undefined,
  };
}

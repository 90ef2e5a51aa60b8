// What Belay's orders change in opencode's requests. The TUI takes the orders, and only the server can amend a request.
import { randomBytes } from 'node:crypto';

/** The TUI and the server are two threads. */
const CHANNEL = 'belay-amendments';
const ANSWER_MS = 5000;

const notes = [];
/** The model and variant that were asked for, and the TUI's own choice as it stood at the first prompt after that. */
let tuned;
/** Their conversations pass the same hooks, and are left as they are. */
const subAgents = new Set();
let listening;

function open(listener) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => listener(data, channel);
  channel.unref();
  return channel;
}

/** In the TUI. Resolves with an order's outcome. */
export function tellServer(amendment) {
  const id = randomBytes(8).toString('hex');
  return new Promise((resolve) => {
    const finish = (outcome) => {
      clearTimeout(timer);
      channel.close();
      resolve({ outcome });
    };
    const timer = setTimeout(finish, ANSWER_MS, 'unknown');
    const channel = open(({ taken }) => taken === id && finish('done'));
    channel.postMessage({ id, ...amendment });
  });
}

/** In the server, which loads its plugins once for each folder that it works in. */
export function takeAmendments() {
  listening ??= open(({ id, note, tuning }, channel) => {
    if (note) notes.push(`<system-reminder>\n${note}\n</system-reminder>`);
    if (tuning) tuned = { ...tuned, wish: { ...(tuning.modelID ? { variant: undefined } : tuned?.wish), ...tuning } };
    if (id) channel.postMessage({ taken: id });
  });
}

const keyOf = ({ providerID, modelID, variant }) => JSON.stringify([providerID, modelID, variant]);

/** A choice that the user makes in the TUI afterwards wins. A prompt from Belay repeats the last one as amended. */
function retune(model) {
  if (!tuned) return;
  const chosen = keyOf(model);
  if (chosen !== tuned.last && chosen !== (tuned.over ??= chosen)) tuned = undefined;
  else tuned.last = keyOf(Object.assign(model, tuned.wish));
}

export function noteConversation({ id, parentID }) {
  if (parentID) subAgents.add(id);
}

export function amendPrompt({ message, parts }) {
  const { id: messageID, sessionID } = message;
  if (subAgents.has(sessionID)) return;
  retune(message.model);
  const last = parts.at(-1)?.id ?? 'prt_';
  // Parts are sorted by id.
  for (const [index, text] of notes.splice(0).entries())
    parts.push({ id: `${last}n${index}`, messageID, sessionID, type: 'text', text, synthetic: true });
}

export function amendToolResult(sessionID, result) {
  if (subAgents.has(sessionID) || typeof result?.output !== 'string') return;
  result.output = [result.output, ...notes.splice(0)].join('\n\n');
}

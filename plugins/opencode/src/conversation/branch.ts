import { randomBytes } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Account, Branch, BranchRequest, Services } from '@belay/sdk';
import { keptApart, withScratch } from '../scratch';

const SESSION = 'SELECT slug, project_id AS projectID, title, version FROM session WHERE id = ?';
// A reply belongs to its prompt, whenever it was stored.
const MESSAGE_IDS = `
  SELECT own.id FROM message AS own JOIN message AS prompt ON prompt.id = coalesce(own.data ->> 'parentID', own.id)
  WHERE own.session_id = ?
    AND (? = '' OR (prompt.time_created, prompt.id) < (SELECT time_created, id FROM message WHERE id = ?))
  ORDER BY own.time_created, own.id`;
const MESSAGE = `
  SELECT json_object(
    'info', json_set(data, '$.id', id, '$.sessionID', session_id),
    'parts', (SELECT json_group_array(json_set(data, '$.id', id, '$.sessionID', session_id, '$.messageID', message_id))
              FROM (SELECT * FROM part WHERE message_id = message.id ORDER BY id))) AS text
  FROM message WHERE id = ?`;

/** An id is its kind, twelve digits that give its order, and fourteen random ones. A note's has an ending too. */
const WHOLE_ID = /"((?:msg|prt)_[0-9a-f]{12})\w{14}(\w*)"/g;
const LAST_IN_ORDER = 2n ** 48n - 1n;

/**
 * A fork of 1.19.5's own stays tied to the original's folder, so a branch goes in through `opencode import`, with new
 * ids and in the format of `opencode export`.
 */
export function branch(services: Services) {
  const { query, run, clock, z } = services;
  const rows = z.array(z.record(z.string(), z.string()));

  async function* exported({ conversation, before = '', cwd }: BranchRequest, id: string) {
    const select = async (sql: string, ...values: string[]) => rows.parse(await query(conversation.file, sql, values));
    const [session] = await select(SESSION, conversation.id);
    const messages = await select(MESSAGE_IDS, conversation.id, before, before);
    if (messages.length === 0) throw new Error('opencode no longer holds the turns before that one.');
    const time = { created: clock.now(), updated: clock.now() };
    yield `{"info":${JSON.stringify({ ...session, id, directory: cwd, time })},"messages":[`;
    for (const [at, message] of messages.entries()) {
      const [{ text = '' } = {}] = await select(MESSAGE, message.id ?? '');
      const renamed = text.replace(WHOLE_ID, `"$1${id.slice(-14)}$2"`).replaceAll(`"${conversation.id}"`, `"${id}"`);
      yield at === 0 ? renamed : `,${renamed}`;
    }
    yield ']}';
  }

  return async (request: BranchRequest, { binary = 'opencode', env }: Account): Promise<Branch> => {
    // Sessions' ids count down, so that the newest sorts first.
    const order = LAST_IN_ORDER - ((BigInt(clock.now()) << 12n) & LAST_IN_ORDER);
    const id = `ses_${order.toString(16).padStart(12, '0')}${randomBytes(7).toString('hex')}`;
    return withScratch(services, async (scratch) => {
      const file = path.join(scratch, 'conversation.json');
      await fs.writeFile(file, exported(request, id), { mode: 0o600 });
      const options = { env: keptApart(env, scratch), cwd: request.cwd, timeoutMs: 90_000 };
      const { stdout, stderr } = await run(binary, ['import', '--pure', file], options);
      if (!(stdout + stderr).includes(id)) throw new Error(`opencode did not import the copy: ${stderr || stdout}`);
      return { id };
    });
  };
}

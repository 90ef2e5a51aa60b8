import { randomUUID } from 'node:crypto';
import fs from 'node:fs';

/** A transcript as Claude Code writes it, for a conversation that Belay did not start. */
export class ClaudeTranscript {
  id = randomUUID();
  last = null;

  constructor(user, cwd, configDir = '.claude') {
    this.cwd = cwd;
    this.file = user.write(`${configDir}/projects/${cwd.replace(/\W/g, '-')}/${this.id}.jsonl`, '');
  }

  line(fields) {
    const line = {
      parentUuid: this.last,
      uuid: randomUUID(),
      timestamp: new Date(),
      cwd: this.cwd,
      sessionId: this.id,
      ...fields,
    };
    this.last = line.uuid;
    fs.appendFileSync(this.file, `${JSON.stringify(line)}\n`);
    return this;
  }

  says(...content) {
    const blocks = content.map((each) => (typeof each === 'string' ? { type: 'text', text: each } : each));
    return this.line({ type: 'assistant', message: { id: randomUUID(), role: 'assistant', content: blocks } });
  }

  turn(prompt, answer = 'Fine.') {
    return this.line({ type: 'user', origin: { kind: 'human' }, message: { role: 'user', content: prompt } }).says(
      answer,
    );
  }
}

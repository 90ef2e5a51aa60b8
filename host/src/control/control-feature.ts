import fs from 'node:fs';
import path from 'node:path';
import { inject, singleton } from 'tsyringe';
import { withoutControls, writePrivateFile } from '../base';
import { Home, Installation } from '../home';
import type { Handlers } from '../operations';
import { checkMayAddress, checkMayStop, reportingSession, Sessions, toSession } from '../sessions';
import { Settings } from '../settings';
import { Answerer } from './answerer';
import { Controls } from './controls';
import { Interrupter } from './interrupter';
import { Notes } from './notes';
import { Orders } from './orders';
import { Requests } from './requests';
import { Tuner } from './tuner';

/** The client that modules import. It is copied to the home, where an upgrade cannot pull it from under an agent. */
const CLIENT = 'belay-orders.mjs';
const ASK_TIMEOUT_MS = 180_000;

@singleton()
export class ControlFeature {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Settings) private readonly settings: Settings,
    @inject(Home) private readonly home: Home,
    @inject(Installation) private readonly installation: Installation,
    @inject(Controls) private readonly controls: Controls,
    @inject(Orders) private readonly orders: Orders,
    @inject(Requests) private readonly requests: Requests,
    @inject(Interrupter) private readonly interrupter: Interrupter,
    @inject(Answerer) private readonly answerer: Answerer,
    @inject(Tuner) private readonly tuner: Tuner,
    @inject(Notes) private readonly notes: Notes,
  ) {}

  readonly handlers = {
    'sessions.interrupt': async ({ session }, { caller }) => {
      const record = this.sessions.get(session);
      checkMayStop(caller, record, 'interrupt');
      const interrupted = await this.interrupter.interrupt(record);
      return { interrupted, session: toSession(this.sessions.get(record.id)) };
    },

    'sessions.ask': async ({ session, text }, { caller, signal }) => {
      if (caller.kind === 'session') checkMayAddress(this.sessions.get(caller.sessionId), this.sessions.get(session));
      const question = { type: 'ask', text: withoutControls(text) } as const;
      const patience = { timeoutMs: ASK_TIMEOUT_MS, signal };
      return { answer: await this.requests.make(this.sessions.get(session), question, patience) };
    },

    'sessions.answer': async (answer) => {
      await this.answerer.answer(answer);
      return {};
    },

    'sessions.tune': async ({ session, ...wish }) => toSession(await this.tuner.tune(this.sessions.get(session), wish)),

    'sessions.note': async ({ session, text }) => {
      await this.notes.insist(session, text);
      return {};
    },

    'control.poll': (poll, { caller, signal }) => this.orders.poll(reportingSession(caller), poll, signal),

    'control.settle': (result, { caller }) => {
      this.orders.settle(reportingSession(caller), result);
      return {};
    },

    'control.settings': (_, { caller }) => {
      const { project, provider: name } = this.sessions.get(reportingSession(caller));
      return { subAgentsAsCards: this.settings.get('providers.*.subAgentsAsCards', { project, name }) };
    },
  } satisfies Handlers;

  start(): void {
    const source = fs.readFileSync(path.join(path.dirname(this.installation.bin), CLIENT), 'utf8');
    writePrivateFile(path.join(this.home.bin, CLIENT), source);
    this.controls.start();
  }
}

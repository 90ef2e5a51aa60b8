import { inject, singleton } from 'tsyringe';
import type { Caller, Handlers } from '../operations';
import { Providers } from '../providers';
import { checkMayOpen, Sessions, toSession } from '../sessions';
import { Settings } from '../settings';
import { isOpen } from './errand-record';
import { ErrandTable } from './errand-table';
import { Errands, type Party } from './errands';
import { Inboxes } from './inboxes';
import { Waiters } from './waiters';
import { Workers } from './workers';

const partyOf = (caller: Caller): Party => (caller.kind === 'session' ? caller.sessionId : null);

@singleton()
export class RelayOperations {
  constructor(
    @inject(ErrandTable) private readonly table: ErrandTable,
    @inject(Errands) private readonly errands: Errands,
    @inject(Waiters) private readonly waiters: Waiters,
    @inject(Inboxes) private readonly inboxes: Inboxes,
    @inject(Workers) private readonly workers: Workers,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Providers) private readonly providers: Providers,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  readonly handlers = {
    'errands.send': ({ willWait, ...order }, { caller }) => {
      const party = partyOf(caller);
      if (willWait && party !== null && !this.errands.sentWith(party, order.key))
        this.waiters.checkMayWaitFor(party, this.sessions.get(order.session).id);
      return this.errands.describe(this.errands.send(party, order));
    },

    'errands.open': async (order, { caller }) => {
      const { session, errand } = await this.workers.open(checkMayOpen(caller, order), order);
      return { ...toSession(session), ticket: errand?.ticket ?? null };
    },

    'errands.wait': async ({ ticket, timeoutSeconds }, { caller, signal }) => {
      const { errand, news } = await this.waiters.wait(partyOf(caller), ticket, timeoutSeconds * 1000, signal);
      return { errand: this.errands.describe(errand), news };
    },

    'errands.collect': ({ ticket, news }, { caller }) =>
      this.errands.describe(this.inboxes.collect(partyOf(caller), ticket, news)),

    'errands.reply': (reply, { caller }) => this.errands.describe(this.errands.reply(partyOf(caller), reply)),

    'errands.cancel': ({ ticket }, { caller }) => this.errands.describe(this.errands.cancel(partyOf(caller), ticket)),

    'errands.show': ({ ticket }, { caller }) => this.errands.describe(this.errands.get(partyOf(caller), ticket)),

    'errands.list': ({ limit = Infinity, maxLength }, { caller }) => {
      const party = partyOf(caller);
      const own = this.table.all().filter(({ from, to }) => party === null || party === from || party === to);
      const latest = new Set(own.filter((errand) => !isOpen(errand)).slice(-limit));
      return own.flatMap((each) => (isOpen(each) || latest.has(each) ? this.errands.describe(each, maxLength) : []));
    },

    'errands.language': () => ({ language: this.settings.get('agents.language') }),

    'errands.providers': async () => {
      const known = this.providers.known ?? (await this.providers.search());
      return known.filter(
        ({ agent, path, problem, rungs }) => agent && path && !problem && rungs.includes('readiness'),
      );
    },
  } satisfies Handlers;
}

import { HISTORY_TOPIC, type ConversationKey, type OutputOf, type ParsedInputOf } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { SerialQueue } from '../base';
import { Projects } from '../projects';
import { Scanner, type Progress } from '../scanning';
import { Sessions, type SessionRecord } from '../sessions';
import { Topics } from '../topics';
import { Forgotten } from './forgotten';
import { holderOf, rowOfCard, rowOfHit } from './history-rows';
import { CATCH_UP, DROP, SEARCH, keyText, type Hit } from './orders';
import { HistoryScope } from './scope';
import { Transcripts, writtenDown } from './transcripts';
import { holdsAll, termsOf } from './worker/search-text';

/** How often the windows search again while a long scan goes on. */
const SHOW_PROGRESS_MS = 1000;

const keyOf = ({ provider, conversationId }: SessionRecord) =>
  conversationId ? { provider, conversationId } : undefined;

/** The projects' conversations and the parked sessions, as one list. */
@singleton()
export class History {
  private readonly scans = new SerialQueue();
  private indexing: Progress | null = null;

  constructor(
    @inject(Scanner) private readonly scanner: Scanner,
    @inject(HistoryScope) private readonly scope: HistoryScope,
    @inject(Transcripts) private readonly transcripts: Transcripts,
    @inject(Forgotten) private readonly forgotten: Forgotten,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Projects) private readonly projects: Projects,
    @inject(Topics) private readonly topics: Topics,
  ) {}

  catchUp(): Promise<OutputOf<'history.catchUp'>> {
    return this.scans.run(async () => {
      const [accounts, scope] = await Promise.all([
        this.scope.logins(),
        this.scope.scope(),
        writtenDown(this.sessions.all()),
      ]);
      const showing = setInterval(() => this.topics.outdate(HISTORY_TOPIC), SHOW_PROGRESS_MS);
      try {
        return await this.scanner.run(CATCH_UP, { accounts, scope }, (progress) => (this.indexing = progress));
      } finally {
        clearInterval(showing);
        this.indexing = null;
        this.topics.outdate(HISTORY_TOPIC);
      }
    });
  }

  async search({ query, id, limit, ...input }: ParsedInputOf<'history.search'>): Promise<OutputOf<'history.search'>> {
    const project = input.project && this.projects.get(input.project).path;
    const cards = this.cardsMatching({ query, id, project });
    const order = { query, id, project, limit: limit + 1, also: cards.flatMap((card) => keyOf(card) ?? []) };
    const { hits, also } = await this.scanner.run(SEARCH, order);

    const records = this.sessions.all();
    const found = new Map<string, Hit>([...also, ...hits].map((hit) => [keyText(hit), hit]));
    const unread = cards.filter((card) => {
      const key = keyOf(card);
      return !key || (!found.has(keyText(key)) && holderOf(records, key)?.id === card.id);
    });
    const rows = [
      ...[...found.values()].map((hit) => rowOfHit(hit, holderOf(records, hit))),
      ...unread.map((card) => rowOfCard(card, this.whyUnread(card))),
    ].sort((a, b) => b.updatedAt - a.updatedAt);
    return { rows: rows.slice(0, limit), more: rows.length > limit, indexing: this.indexing };
  }

  /** As the index has it now. */
  async find(key: ConversationKey): Promise<Hit | undefined> {
    return (await this.scanner.run(SEARCH, { query: '', limit: 0, also: [key] })).also[0];
  }

  async forget(key: ConversationKey): Promise<void> {
    this.forgotten.add(key);
    await this.scanner.run(DROP, key);
    this.topics.outdate(HISTORY_TOPIC);
  }

  /** The cards that are listed for their own sake: the parked ones, and in a search any whose name matches. */
  private cardsMatching({ query, id, project }: { query: string; id?: string; project?: string }): SessionRecord[] {
    const terms = termsOf(query);
    return this.sessions.all().filter((card) => {
      if (card.project !== (project ?? card.project) || (id && !card.conversationId?.includes(id))) return false;
      const isParked = card.tracker.process === 'parked' && !card.options.script;
      if (query.trim() === '') return isParked;
      const isListed = isParked || (card.conversationId !== null && card.tracker.turns > 0);
      return isListed && terms.length > 0 && holdsAll(card.name, terms);
    });
  }

  private whyUnread({ provider, conversationId, tracker }: SessionRecord): string | null {
    const isMissed = conversationId && tracker.turns > 0 && !this.indexing && this.transcripts.canRead(provider);
    return isMissed ? 'Its transcript was not found.' : null;
  }
}

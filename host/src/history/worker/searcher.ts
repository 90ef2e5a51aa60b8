import { inject, singleton } from 'tsyringe';
import type { Hit, SearchOrder } from '../orders';
import { IndexFile, TURN_BITS, turnId } from './index-file';
import { IndexTables, toRow, type IndexRow } from './index-tables';
import { phraseOf, snippetOf, startOf, termsOf, type Term } from './search-text';
import { wordsOf } from './turn-growth';

const LISTED = `
  SELECT key, record FROM conversations
  WHERE project = coalesce(@project, project) AND instr(conversationId, @id)
    AND (@keys IS NULL OR key IN (SELECT value FROM json_each(@keys)))
  ORDER BY updatedAt DESC LIMIT @limit`;

@singleton()
export class Searcher {
  constructor(
    @inject(IndexFile) private readonly file: IndexFile,
    @inject(IndexTables) private readonly tables: IndexTables,
  ) {}

  /** A conversation matches when each term is somewhere in it. */
  search({ query, id = '', project, limit, also }: SearchOrder): Promise<{ hits: Hit[]; also: Hit[] }> {
    return this.file.mending(() => {
      const terms = termsOf(query);
      const matches = terms.map((term) => this.latestMatches(term));
      const keys = [...(matches[0]?.keys() ?? [])].filter((key) => matches.every((each) => each.has(key)));
      const parameters = { project: project ?? null, id, keys: query.trim() ? JSON.stringify(keys) : null, limit };
      const rows = this.file.statement<Parameters<typeof toRow>[0]>(LISTED).all(parameters).map(toRow);
      const hit = (row: IndexRow) => this.describe(row, terms[0], matches[0]?.get(row.key));
      return { hits: rows.map(hit), also: also.flatMap((key) => this.tables.find(key) ?? []).map(hit) };
    });
  }

  /** For each conversation that has the term, the latest turn that does. */
  private latestMatches(term: Term): Map<number, number> {
    const ids = this.file.statement<number>('SELECT rowid FROM words WHERE words MATCH ? ORDER BY rowid').pluck();
    const latest = new Map<number, number>();
    for (const id of ids.all(phraseOf(term))) {
      const key = Math.floor(id / 2 ** TURN_BITS);
      latest.set(key, id - turnId(key, 0));
    }
    return latest;
  }

  private describe(row: IndexRow, term: Term | undefined, matched: number | undefined): Hit {
    const [turn] = this.tables.turns(row.key, matched || row.turns, 1);
    const found = turn && term && matched ? snippetOf(wordsOf(turn).reverse(), term) : undefined;
    if (!turn || !found) return { ...row, snippet: startOf(turn?.answer ?? turn?.prompt ?? ''), match: null };
    return { ...row, snippet: found.snippet, match: { turn: turn.turn, start: found.start, end: found.end } };
  }
}

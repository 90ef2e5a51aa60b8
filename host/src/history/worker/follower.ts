import { codeOf, messageOf, type StoredConversation } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import type { ProviderAccount } from '../../accounts';
import { oneLine, realTitle } from '../../base';
import type { Scan } from '../../scanning';
import { titleFromPrompt } from '../title-text';
import { partsOf, type Part } from './conversation-parts';
import { IndexFile } from './index-file';
import { IndexTables, type IndexRow } from './index-tables';
import { Stores } from './stores';
import { grow, newTurn, type GrowingTurn } from './turn-growth';

const UNREAD = { cwd: null, title: null, promptTitle: null, turns: 0, instructionsLength: null, damaged: 0 };

export interface Listed {
  account: ProviderAccount;
  stored: StoredConversation;
}

/** Brings one conversation's part of the index up to date. Each part is stored together with its bookmark. */
@singleton()
export class Follower {
  constructor(
    @inject(Stores) private readonly stores: Stores,
    @inject(IndexFile) private readonly file: IndexFile,
    @inject(IndexTables) private readonly tables: IndexTables,
  ) {}

  /** `admit` may amend the row, and says whether to read on. A failure to read is noted in the row. */
  async follow({ account, stored }: Listed, scan: Scan, admit: (row: IndexRow) => boolean): Promise<IndexRow> {
    const key = { provider: account.provider, conversationId: stored.id };
    const { file, args, updatedAt } = stored;
    const now = { profile: account.profile, file, args, updatedAt, error: null };
    const known = this.tables.find(key) ?? this.tables.add({ ...key, ...UNREAD, ...now, project: null });
    const row: IndexRow = { ...known, ...now, cwd: stored.cwd ?? known.cwd, isCurrent: false };
    if (known.file !== stored.file) delete row.bookmark;
    try {
      let isWanted = admit(row);
      for await (const part of isWanted ? partsOf(this.stores.rungOf(key.provider), stored, row.bookmark) : []) {
        this.file.inTransaction(() => this.take(row, stored, part));
        await scan.pause();
        if (!(isWanted = admit(row))) break;
      }
      row.isCurrent = isWanted;
    } catch (error) {
      // The index's own trouble, such as a full disk, is no fact about this conversation.
      if (codeOf(error)?.startsWith('SQLITE_')) throw error;
      row.error = oneLine(messageOf(error));
    }
    row.title = realTitle(stored.title, row.cwd) ?? row.title;
    this.file.inTransaction(() => this.tables.save(row));
    return row;
  }

  private take(row: IndexRow, stored: StoredConversation, { entries, anew, damaged, bookmark }: Part): void {
    if (anew && row.turns > 0) this.tables.dropTurns(row.key, 1);
    if (anew) Object.assign(row, UNREAD, { cwd: stored.cwd ?? null });
    Object.assign(row, { bookmark, damaged: Number(damaged || row.damaged) });

    let turn: GrowingTurn | undefined;
    for (const entry of entries) {
      if (entry.type === 'about') {
        row.cwd ??= entry.cwd ?? null;
        row.title = realTitle(entry.title, row.cwd) ?? row.title;
        row.instructionsLength = entry.instructionsLength ?? row.instructionsLength;
      } else if (entry.type === 'prompt') {
        if (turn) this.tables.saveTurn(row.key, turn);
        const replaced = entry.place === undefined ? undefined : this.tables.turnAt(row.key, entry.place);
        if (replaced) this.tables.dropTurns(row.key, replaced);
        row.turns = replaced ?? row.turns + 1;
        turn = newTurn(row.turns, entry);
        if (row.turns === 1) row.promptTitle = titleFromPrompt(entry.text);
      } else {
        turn ??= this.tables.turns(row.key, row.turns, 1)[0];
        if (turn) grow(turn, entry);
      }
    }
    if (turn) this.tables.saveTurn(row.key, turn);
    this.tables.save(row);
  }
}

import { UNKNOWN_KEY, type UsageGrouping, type UsageRow } from '@belay/sdk';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Answered } from '../connection';
import { openConversation } from '../conversations';
import { Button } from '../kit';
import { formatNumber, t } from '../strings';
import { useProvider, useProviderName, useShortPath } from '../workspace';
import { formatDay } from './days';
import { Cost, Credits, hasTokens, Share, TOKEN_KINDS, Tokens } from './figures';
import { useReport, type LedgerView } from './ledger-view';
import styles from './usage.module.css';

const PAGE_ROWS = 50;
/** The tokens and their share from the cache. */
const TOKEN_COLUMNS = TOKEN_KINDS.length + 1;

interface TableProps {
  view: LedgerView;
  withCredits: boolean;
}

function Row({
  row,
  withCredits,
  nested,
  children,
}: {
  row: UsageRow;
  withCredits: boolean;
  nested?: boolean;
  children: ReactNode;
}) {
  return (
    <tr data-nested={nested}>
      <th scope="row">{children}</th>
      {hasTokens(row) ? (
        <>
          {TOKEN_KINDS.map((kind) => (
            <td key={kind}>
              <Tokens count={row[kind]} />
            </td>
          ))}
          <td>
            <Share share={row.cacheShare} />
          </td>
        </>
      ) : (
        <td colSpan={TOKEN_COLUMNS} className={styles.untold}>
          {t((row.costUsd ?? row.credits) === null ? 'usage.nothingRecorded' : 'usage.noTokens')}
        </td>
      )}
      {withCredits && (
        <td>
          <Credits credits={row.credits} />
        </td>
      )}
      <td>
        <Cost usage={row} />
      </td>
    </tr>
  );
}

function WholeRow({ withCredits, children }: { withCredits: boolean; children: ReactNode }) {
  return (
    <tr>
      <td colSpan={TOKEN_COLUMNS + (withCredits ? 3 : 2)} className={styles.whole}>
        {children}
      </td>
    </tr>
  );
}

function MoreRows({ count, withCredits, onClick }: { count: number; withCredits: boolean; onClick: () => void }) {
  if (count <= 0) return null;
  return (
    <WholeRow withCredits={withCredits}>
      <Button variant="quiet" onClick={onClick}>
        {t('usage.moreRows', { count })}
      </Button>
    </WholeRow>
  );
}

function ConversationLabel({
  id,
  provider,
  profile,
  title,
  project,
  instructionsLength,
}: { id: string } & NonNullable<UsageRow['conversation']>) {
  const facts = [
    useProviderName(provider),
    project?.replace(/^.*\/(?=.)/, ''),
    instructionsLength !== null && t('usage.instructions', { length: formatNumber(instructionsLength) }),
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <button
      type="button"
      className={styles.conversation}
      onClick={() => openConversation({ provider, profile, conversationId: id })}
    >
      <span className="truncate" title={title ?? id}>
        {title ?? t('usage.untitled')}
      </span>
      <small>{facts}</small>
    </button>
  );
}

function Label({ by, row: { key, conversation } }: { by: UsageGrouping; row: UsageRow }) {
  const [provider, path] = [useProvider(key), useShortPath(key)];
  if (conversation) return <ConversationLabel id={key} {...conversation} />;
  const names: Partial<Record<UsageGrouping, string>> = { provider: provider?.name, project: path };
  const text = key === UNKNOWN_KEY && by !== 'profile' ? t('usage.unknown') : (names[by] ?? key);
  return (
    <div className="truncate" title={text}>
      {text}
    </div>
  );
}

export function GroupRows({ view, by, withCredits, nested }: TableProps & { by: UsageGrouping; nested?: boolean }) {
  const [shown, setShown] = useState(PAGE_ROWS);
  const query = useReport(view, by);
  if (!query.data) {
    return (
      <WholeRow withCredits={withCredits}>
        <Answered query={query}>{() => null}</Answered>
      </WholeRow>
    );
  }
  const { rows } = query.data;
  return (
    <>
      {rows.slice(0, shown).map((row) => (
        <Row key={`${row.conversation?.provider} ${row.key}`} row={row} withCredits={withCredits} nested={nested}>
          <Label by={by} row={row} />
        </Row>
      ))}
      <MoreRows count={rows.length - shown} withCredits={withCredits} onClick={() => setShown(shown + PAGE_ROWS)} />
    </>
  );
}

function DayRow({ view, row, withCredits }: TableProps & { row: UsageRow }) {
  const [open, setOpen] = useState(false);
  const period = { ...view.period, since: row.key, until: row.key };
  return (
    <>
      <Row row={row} withCredits={withCredits}>
        <button type="button" className={styles.day} aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? <ChevronDown /> : <ChevronRight />}
          {formatDay(row.key, { weekday: true })}
        </button>
      </Row>
      {open && <GroupRows view={{ ...view, period }} by="conversation" withCredits={withCredits} nested />}
    </>
  );
}

/** The latest first. Each opens into its conversations by itself. */
export function DayRows({ rows, ...table }: TableProps & { rows: UsageRow[] }) {
  const [shown, setShown] = useState(PAGE_ROWS);
  return (
    <>
      {rows
        .slice(-shown)
        .toReversed()
        .map((row) => (
          <DayRow key={row.key} row={row} {...table} />
        ))}
      <MoreRows
        count={rows.length - shown}
        withCredits={table.withCredits}
        onClick={() => setShown(shown + PAGE_ROWS)}
      />
    </>
  );
}

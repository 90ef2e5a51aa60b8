import type { Session } from '@belay/sdk';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronDown, ChevronRight, File } from 'lucide-react';
import { useEffect, useId, useRef, useState, type KeyboardEvent } from 'react';
import { visible } from '../code';
import { ErrorNote, isComposing, Loading, Select, TextInput } from '../kit';
import { t } from '../strings';
import styles from './files.module.css';
import { move, showFile, type Place } from './place';
import type { Row } from './rows';
import { useRows } from './use-rows';

const ROW_HEIGHT = 24;
const INDENT = 14;
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15 };

const iconOf = ({ unfolded }: Row) =>
  unfolded === undefined ? <File /> : unfolded ? <ChevronDown /> : <ChevronRight />;

/** A search field that keeps the keyboard, over the list that it steers. */
export function FileBrowser({ session, place }: { session: Session; place: Place }) {
  const { by, query, lookups, open } = place;
  const { rows, partial, error } = useRows(session, place);
  const [active, setActive] = useState(0);
  const field = useRef<HTMLInputElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const listId = useId();
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing that it returns is memoised.
  const list = useVirtualizer({
    count: rows?.length ?? 0,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const isCovered = open !== undefined;
  useEffect(() => {
    if (lookups > 0 && !isCovered) field.current?.focus();
  }, [lookups, isCovered]);

  const goTo = (index: number) => {
    setActive(index);
    list.scrollToIndex(index);
  };
  const look = (change: Partial<Place>) => {
    move(session.id, () => change);
    goTo(0);
  };
  const choose = (index: number) => {
    const row = rows?.[index];
    if (!row) return;
    setActive(index);
    if (row.unfolded === undefined) return showFile(session.id, row.path, row.line);
    move(session.id, ({ unfolded }) => ({
      unfolded: row.unfolded ? unfolded.filter((each) => each !== row.path) : [...unfolded, row.path],
    }));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (isComposing(event.nativeEvent) || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step) goTo(Math.max(0, Math.min(active + step, (rows?.length ?? 0) - 1)));
    else choose(active);
  };

  const label = t(by === 'name' ? 'files.goTo' : 'files.searchText');
  return (
    <div className={styles.browser}>
      <header>
        <TextInput
          ref={field}
          role="combobox"
          aria-expanded
          aria-controls={listId}
          aria-activedescendant={rows?.[active] && `${listId}-${active}`}
          aria-label={label}
          placeholder={label}
          value={query}
          onValue={(next) => look({ query: next })}
          onKeyDown={onKeyDown}
        />
        <Select
          aria-label={t('files.by')}
          value={by}
          onValue={(next) => look({ by: next === 'text' ? 'text' : 'name' })}
          options={[
            { value: 'name', label: t('files.byName') },
            { value: 'text', label: t('files.byText') },
          ]}
        />
      </header>
      {error ? <ErrorNote text={error} /> : !rows && <Loading />}
      {rows?.length === 0 && <p>{t(query ? 'common.noMatch' : 'files.none')}</p>}
      <div
        ref={scroller}
        id={listId}
        className={styles.list}
        role="listbox"
        aria-label={t('files.tree')}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const row = rows?.[index];
            return (
              row && (
                <div
                  key={index}
                  id={`${listId}-${index}`}
                  role="option"
                  aria-selected={index === active}
                  title={visible(row.path)}
                  style={{ top: start, paddingInlineStart: 12 + row.depth * INDENT }}
                  onClick={() => choose(index)}
                >
                  {iconOf(row)}
                  <bdi className="truncate">{visible(row.label)}</bdi>
                  {row.detail && <code className="truncate">{visible(row.detail)}</code>}
                </div>
              )
            );
          })}
        </div>
      </div>
      {partial && <p>{t('files.partial')}</p>}
    </div>
  );
}

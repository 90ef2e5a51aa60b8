import type { ISearchOptions, ISearchResultChangeEvent } from '@xterm/addon-search';
import { ArrowDown, ArrowUp, CaseSensitive, X } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { IconButton, isComposing } from '../kit';
import { t } from '../strings';
import { usePalette } from '../theme';
import styles from './search-bar.module.css';
import { MOST_MATCHES, type SessionTerminal } from './session-terminal';

function describeResults({ resultIndex, resultCount: total }: ISearchResultChangeEvent): string {
  if (total === 0) return t('terminal.noMatches');
  if (total >= MOST_MATCHES || resultIndex < 0) return t('terminal.manyMatches', { total });
  return t('terminal.matchPosition', { position: resultIndex + 1, total });
}

/** Searches upwards from the latest output, as one reads a terminal. */
export function SearchBar({ terminal }: { terminal: SessionTerminal }) {
  const { search } = terminal;
  const { searches, redraws } = useStore(terminal.status);
  const { match, activeMatch } = usePalette();
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const [caseSensitive, setCaseSensitive] = useState(false);
  const [results, setResults] = useState<ISearchResultChangeEvent>();

  const options = useMemo<ISearchOptions>(
    () => ({
      caseSensitive,
      decorations: {
        matchBackground: match,
        matchOverviewRuler: match,
        activeMatchBackground: activeMatch,
        activeMatchColorOverviewRuler: activeMatch,
      },
    }),
    [caseSensitive, match, activeMatch],
  );

  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [searches]);

  useEffect(() => {
    const subscription = search.onDidChangeResults(setResults);
    return () => subscription.dispose();
  }, [search]);

  // A redraw drops the highlights, and may bring more history to search.
  useEffect(() => {
    search.clearDecorations();
    search.findPrevious(query, options);
  }, [search, query, options, redraws]);

  const older = () => search.findPrevious(query, options);
  const newer = () => search.findNext(query, options);
  const onKeyDown = (event: KeyboardEvent) => {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Escape') terminal.closeSearch();
    if (event.key === 'Enter' && event.target === input.current) (event.shiftKey ? newer : older)();
  };

  return (
    <div role="search" className={styles.bar} onKeyDown={onKeyDown}>
      <input
        ref={input}
        aria-label={t('terminal.find')}
        placeholder={t('terminal.find')}
        spellCheck={false}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <output>{query && results && describeResults(results)}</output>
      <IconButton
        icon={CaseSensitive}
        label={t('terminal.matchCase')}
        aria-pressed={caseSensitive}
        onClick={() => setCaseSensitive(!caseSensitive)}
      />
      <IconButton icon={ArrowUp} label={t('terminal.findPrevious')} onClick={older} />
      <IconButton icon={ArrowDown} label={t('terminal.findNext')} onClick={newer} />
      <IconButton icon={X} label={t('common.close')} onClick={() => terminal.closeSearch()} />
    </div>
  );
}

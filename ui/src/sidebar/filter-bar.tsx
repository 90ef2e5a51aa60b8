import { Search, X } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { Button, focusHome, IconButton, isComposing } from '../kit';
import { t } from '../strings';
import {
  chipsOf,
  clearFilter,
  isInOpenProject,
  sessionsOnShow,
  setQuery,
  STATE_CHIPS,
  toggleChip,
  useCardFilter,
  useIsFiltering,
  usePassingIds,
  useWorkspace,
  type WorkspaceState,
} from '../workspace';
import { drawnCards } from './card-input';
import styles from './filter-bar.module.css';

export const SEARCH_ID = 'sidebar-search';

function pressInSearch(event: KeyboardEvent<HTMLInputElement>): void {
  const { key, currentTarget } = event;
  if (isComposing(event.nativeEvent) || !['ArrowDown', 'Enter', 'Escape'].includes(key)) return;
  event.preventDefault();
  if (key === 'Escape') {
    clearFilter();
    return focusHome();
  }
  const [first] = drawnCards();
  if (key === 'ArrowDown' || !first) return first?.focus();
  // A terminal does not take the focus from a field.
  currentTarget.blur();
  first.click();
}

function Chips() {
  const chosen = useCardFilter(({ chips }) => chips);
  const counts = useWorkspace((state) => {
    const all = sessionsOnShow(state).flatMap(chipsOf);
    return STATE_CHIPS.map((chip) => all.filter((each) => each === chip).length);
  });
  return (
    <div className={styles.chips} role="group" aria-label={t('filter.byState')}>
      {STATE_CHIPS.map((chip, at) => (
        <button key={chip} aria-pressed={chosen.includes(chip)} onClick={() => toggleChip(chip)}>
          {t(`filter.${chip}`)} <span data-chip={counts[at] ? chip : undefined}>{counts[at]}</span>
        </button>
      ))}
    </div>
  );
}

export function FilterBar() {
  const query = useCardFilter((filter) => filter.query);
  const isFiltering = useIsFiltering();
  return (
    <div className={styles.bar}>
      <div className={styles.search}>
        <Search />
        <input
          id={SEARCH_ID}
          type="search"
          dir="auto"
          aria-label={t('filter.search')}
          placeholder={t('filter.search')}
          autoComplete="off"
          spellCheck={false}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={pressInSearch}
        />
        {isFiltering && <IconButton icon={X} label={t('filter.clear')} onClick={clearFilter} />}
      </div>
      <Chips />
    </div>
  );
}

const searched = (state: WorkspaceState) => [...state.sessions.values()].filter((each) => isInOpenProject(state, each));

/** Rendered only while there is a filter. */
export function NoMatch() {
  if (usePassingIds(searched).length > 0) return null;
  return (
    <div className={styles.noMatch}>
      <p>{t('filter.noMatch')}</p>
      <Button variant="quiet" onClick={clearFilter}>
        {t('filter.showAll')}
      </Button>
    </div>
  );
}

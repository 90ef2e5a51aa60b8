import { Button } from '../kit';
import { showPage, type Page } from '../navigation';
import { formatList, t } from '../strings';
import { useWorkspace } from '../workspace';
import { hasEveryWord } from './setting-rows';
import styles from './settings.module.css';

interface Link {
  title: string;
  /** What there is of it now. A search finds these too. */
  names: string[];
  page: Page;
}

/** What is set on a page of its own, and fits the search. */
export function useLinks(query: string): Link[] {
  const { providers, presets } = useWorkspace(({ providers, presets }) => ({ providers, presets }));
  const withProfiles = providers?.filter(({ path, rungs }) => path && rungs.includes('profile'));
  const links: Link[] = [
    { title: t('settings.plugins'), names: providers?.map(({ name }) => name) ?? [], page: 'providers' },
    { title: t('presets.title'), names: Object.keys(presets), page: 'providers' },
    { title: t('settings.profiles'), names: withProfiles?.map(({ name }) => name) ?? [], page: 'accounts' },
  ];
  return query.trim() ? links.filter(({ title, names }) => hasEveryWord([title, ...names], query)) : [];
}

export function LinkedRows({ links }: { links: Link[] }) {
  if (links.length === 0) return null;
  return (
    <section>
      <h2>{t('settings.elsewhere')}</h2>
      <ul className={styles.rows}>
        {links.map(({ title, names, page }) => (
          <li key={title}>
            <div>
              <span>{title}</span>
              <code>{formatList(names)}</code>
            </div>
            <Button aria-label={t('settings.openPage', { title })} onClick={() => showPage(page)}>
              {t('settings.open')}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

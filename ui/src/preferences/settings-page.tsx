import { SETTINGS_TOPIC, type SettingEntry } from '@belay/sdk';
import { RotateCcw, Settings } from 'lucide-react';
import { useState } from 'react';
import { create } from 'zustand';
import { CommandButton, showShortcuts, type Command } from '../commands';
import { call, useQuery, useRevision } from '../connection';
import { Button, ErrorNote, IconButton, Loading, Message, Select, TextInput, useAction } from '../kit';
import { showPage } from '../navigation';
import { PageFrame, Slot } from '../slots';
import { t } from '../strings';
import { importTheme } from '../theme';
import { replayTour } from '../tour';
import { useWorkspace } from '../workspace';
import { LinkedRows, useLinks } from './linked-rows';
import { SettingControl } from './setting-control';
import { fitsQuery, groupOf, useSettingRows, type SettingRow } from './setting-rows';
import { byHeading, headingOf } from './setting-words';
import styles from './settings.module.css';

const useSearch = create<{ query: string }>(() => ({ query: '' }));

export function showSetting(query: string): void {
  useSearch.setState({ query });
  showPage('settings');
}

function Setting({ row, entry, project }: { row: SettingRow; entry?: SettingEntry; project?: string }) {
  const { key, description, fallback } = row;
  const { error, run } = useAction();
  const isOwn = entry?.source === (project ? 'project' : 'global');
  return (
    <li>
      <div>
        <Message text={description} />
        <code>{key}</code>
      </div>
      <SettingControl
        row={row}
        value={entry ? entry.value : fallback}
        save={(value) => run(() => call('settings.set', { key, value, project }))}
      />
      {isOwn && (
        <IconButton
          icon={RotateCcw}
          label={t('settings.reset', { key })}
          onClick={() => run(() => call('settings.unset', { key, project }))}
        />
      )}
      {error && <ErrorNote text={error} />}
    </li>
  );
}

function Elsewhere() {
  return (
    <section className={styles.elsewhere} aria-label={t('settings.elsewhere')}>
      <Button onClick={() => showPage('providers')}>{t('settings.providers')}</Button>
      <Button onClick={() => showPage('accounts')}>{t('settings.profiles')}</Button>
      <CommandButton command={showShortcuts} />
      <CommandButton command={importTheme} />
      <CommandButton command={replayTour} />
    </section>
  );
}

function Groups({ project, query, hasLinks }: { project?: string; query: string; hasLinks: boolean }) {
  const { rows, error } = useSettingRows();
  const stored = useQuery('settings.list', { project }, useRevision(SETTINGS_TOPIC));
  const problem = error ?? stored.error;
  if (problem) return <ErrorNote text={problem} />;
  if (!rows || !stored.data) return <Loading />;
  const shown = rows.filter((row) => (row.perProject || !project) && fitsQuery(row, query));
  if (shown.length === 0 && !hasLinks) return <section>{t('common.noMatch')}</section>;
  return [...new Set(shown.map(groupOf))].sort(byHeading).map((group) => (
    <section key={group} aria-label={headingOf(group)}>
      <h2>{headingOf(group)}</h2>
      <ul className={styles.rows}>
        {shown
          .filter((row) => groupOf(row) === group)
          .map((row) => (
            <Setting
              key={row.key}
              row={row}
              project={project}
              entry={stored.data?.find(({ key }) => key === row.key)}
            />
          ))}
      </ul>
      <Slot name="settingGroup" about={{ group, project }} />
    </section>
  ));
}

/** Made from the settings' schema, so a new setting needs nothing here. */
export function SettingsPage() {
  const { query } = useSearch();
  const [project, setProject] = useState('');
  const projects = useWorkspace((state) => state.projects);
  const links = useLinks(query);
  const scopes = [
    { value: '', label: t('settings.everywhere') },
    ...projects.map(({ path, name }) => ({ value: path, label: name })),
  ];
  return (
    <PageFrame icon={Settings} title={t('settings.page')}>
      <section className={styles.search}>
        <TextInput
          autoFocus
          aria-label={t('settings.search')}
          placeholder={t('settings.search')}
          value={query}
          onValue={(next) => useSearch.setState({ query: next })}
        />
        <Select aria-label={t('settings.scope')} value={project} options={scopes} onValue={setProject} />
      </section>
      <Elsewhere />
      <LinkedRows links={links} />
      <Groups key={project} project={project || undefined} query={query} hasLinks={links.length > 0} />
    </PageFrame>
  );
}

export const showSettings: Command = {
  id: 'window.settings',
  title: 'settings.page',
  group: 'group.window',
  icon: Settings,
  shortcut: { chord: 'app', letter: ',' },
  run: () => showSetting(''),
};

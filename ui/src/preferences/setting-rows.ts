import type { SettingDescription } from '@belay/sdk';
import { useQuery } from '../connection';
import { useWorkspace } from '../workspace';
import { choiceLabel, descriptionOf, headingOf } from './setting-words';

export interface SettingRow extends SettingDescription {
  key: string;
}

/** Every setting that a form can show. One that is about a provider has a row for each that is installed. */
export function useSettingRows(): { rows?: SettingRow[]; error?: string } {
  const { data, error } = useQuery('settings.describe', {});
  const providers = useWorkspace(
    (state) => state.providers?.flatMap(({ id, agent, path }) => (agent && path ? id : [])) ?? [],
  );
  const keysOf = (pattern: string) => {
    if (pattern.startsWith('providers.*')) return providers.map((id) => pattern.replace('*', id));
    return pattern.includes('*') ? [] : [pattern];
  };
  const rows = data?.flatMap((each) =>
    keysOf(each.pattern).map((key) => ({
      ...each,
      key,
      description: descriptionOf(each),
    })),
  );
  return { rows, error };
}

/** The part of a key before its last dot. */
export const groupOf = ({ key }: SettingRow) => key.slice(0, key.lastIndexOf('.'));

export function fitsQuery(row: SettingRow, query: string): boolean {
  const choices = (row.schema.enum ?? row.schema.items?.enum ?? []).map(String);
  const labels = choices.map((choice) => choiceLabel(row, choice));
  return hasEveryWord([row.key, row.description, headingOf(groupOf(row)), ...choices, ...labels], query);
}

export function hasEveryWord(texts: string[], query: string): boolean {
  const text = texts.join(' ').toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

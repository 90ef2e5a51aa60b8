import type { SettingDescription, SettingPattern } from '@belay/sdk';
import { t, translated } from '../strings';

type PrefixOf<Pattern> = Pattern extends `${infer Prefix}.${string}` ? Prefix : never;

/** A group such as `providers.acme` keeps the name after its prefix. */
export function headingOf(group: string): string {
  const [prefix, ...names] = group.split('.');
  return [t(`settingGroup.${prefix as PrefixOf<SettingPattern>}`), ...names].join(' · ');
}

export const descriptionOf = ({ pattern, description }: SettingDescription) =>
  translated(`setting.${pattern}`) ?? description;

export const choiceLabel = ({ pattern }: SettingDescription, choice: string) =>
  translated(`choice.${pattern}.${choice}`) ?? translated(`choice.${choice}`) ?? choice;

import type { SettingDescription, SettingPattern } from '@belay/sdk';
import { currentLanguage, t, translated } from '../strings';

type PrefixOf<Pattern> = Pattern extends `${infer Prefix}.${string}` ? Prefix : never;

/** A group such as `providers.acme` keeps the name after its prefix. */
export function headingOf(group: string): string {
  const [prefix, ...names] = group.split('.');
  return [t(`settingGroup.${prefix as PrefixOf<SettingPattern>}`), ...names].join(' · ');
}

/** The group with the language comes first, where it can be found by someone who cannot read the page. */
export const byHeading = (a: string, b: string) =>
  Number(b === 'appearance') - Number(a === 'appearance') ||
  headingOf(a).localeCompare(headingOf(b), currentLanguage());

export const descriptionOf = ({ pattern, description }: SettingDescription) =>
  translated(`setting.${pattern}`) ?? description;

export const choiceLabel = ({ pattern }: SettingDescription, choice: string) =>
  translated(`choice.${pattern}.${choice}`) ?? translated(`choice.${choice}`) ?? choice;

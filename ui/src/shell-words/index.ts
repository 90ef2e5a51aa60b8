import { split } from 'shlex';
import { t } from '../strings';

/** Splits what was typed into a field as a shell would, but expands and runs nothing. */
export function splitWords(text: string, field: string): string[] {
  try {
    return split(text);
  } catch (cause) {
    throw new Error(t('common.badQuoting', { field }), { cause });
  }
}

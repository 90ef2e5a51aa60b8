import { Field, TextArea, TextInput } from '../kit';
import { t } from '../strings';
import type { LaunchText } from './launch-text';

interface Props {
  text: LaunchText;
  /** What an empty path stands for. */
  pathHint: string;
  onChange: (text: LaunchText) => void;
}

export function LaunchFields({ text, pathHint, onChange }: Props) {
  const bind = (part: keyof LaunchText) => ({
    monospace: true,
    value: text[part],
    onValue: (value: string) => onChange({ ...text, [part]: value }),
  });
  return (
    <>
      <Field label={t('launch.path')}>
        <TextInput {...bind('path')} placeholder={pathHint} />
      </Field>
      <Field label={t('launch.args')}>
        <TextInput {...bind('args')} placeholder={t('newSession.argsHint')} />
      </Field>
      <Field label={t('launch.env')}>
        <TextArea {...bind('env')} multiline rows={3} placeholder={t('launch.envHint')} />
      </Field>
    </>
  );
}

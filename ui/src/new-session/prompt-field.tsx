import { Field, TextArea } from '../kit';
import { t } from '../strings';
import { PromptFileList, type PromptFiles } from './prompt-files';

interface Props {
  value: string;
  attached: PromptFiles;
  onValue: (prompt: string) => void;
}

export function PromptField({ value, attached, onValue }: Props) {
  return (
    <>
      <Field label={t('newSession.prompt')}>
        <TextArea
          data-autofocus
          rows={3}
          placeholder={t('newSession.taskHint')}
          value={value}
          onValue={onValue}
          {...attached.listeners}
        />
      </Field>
      <PromptFileList {...attached} />
    </>
  );
}

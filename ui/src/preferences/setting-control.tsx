import type { InputOf } from '@belay/sdk';
import { useState } from 'react';
import { Select, TextArea, TextInput } from '../kit';
import type { SettingRow } from './setting-rows';
import { choiceLabel } from './setting-words';
import styles from './settings.module.css';

/** A string that may be longer than this is a script. */
const ONE_LINE = 4096;

interface Props {
  row: SettingRow;
  value: unknown;
  save: (value: InputOf<'settings.set'>['value']) => void;
}

/** It is saved on leaving the field, or with Enter. The host reads it as JSON where the setting takes no string. */
function TypedValue({ row: { key, schema, fallback }, value, save }: Props) {
  const isJson = typeof fallback !== 'string';
  const written = isJson ? JSON.stringify(value) : String(value);
  const stored = value === null ? '' : written;
  const [draft, setDraft] = useState({ text: stored, over: stored });
  if (draft.over !== stored) setDraft({ text: stored, over: stored });
  const { text } = draft;
  const field = {
    'aria-label': key,
    monospace: true,
    value: text,
    onValue: (next: string) => setDraft({ text: next, over: stored }),
    onBlur: () => text !== stored && save(text === '' && fallback === null ? null : text),
  };
  if ((schema.maxLength ?? 0) > ONE_LINE) return <TextArea {...field} multiline rows={3} />;
  const range = typeof fallback === 'number' && {
    type: 'number',
    step: 'any',
    min: schema.minimum,
    max: schema.maximum,
  };
  return <TextInput {...field} {...range} onKeyDown={(event) => event.key === 'Enter' && field.onBlur()} />;
}

/** The control that fits a setting's schema. */
export function SettingControl(props: Props) {
  const { row, value, save } = props;
  const { key, schema } = row;
  if (schema.type === 'boolean')
    return (
      <input
        type="checkbox"
        aria-label={key}
        checked={value === true}
        onChange={({ target }) => save(target.checked)}
      />
    );
  if (schema.enum) {
    const options = schema.enum.map((each) => ({ value: String(each), label: choiceLabel(row, String(each)) }));
    return <Select aria-label={key} value={String(value)} options={options} onValue={save} />;
  }
  if (!schema.items?.enum || !Array.isArray(value)) return <TypedValue {...props} />;
  const chosen = value.map(String);
  return (
    <div role="group" aria-label={key} className={styles.choices}>
      {schema.items.enum.map(String).map((name) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={chosen.includes(name)}
            onChange={({ target }) => save(target.checked ? [...chosen, name] : chosen.filter((each) => each !== name))}
          />
          {choiceLabel(row, name)}
        </label>
      ))}
    </div>
  );
}

import { ChevronDown } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './fields.module.css';
import { isComposing } from './focus';

export function Field({ label, children }: { label: string; children: ReactNode }) {
  return (
    <label className={styles.field}>
      <span>{label}</span>
      {children}
    </label>
  );
}

/** Fields side by side. */
export function FieldRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}

type ControlProps<Tag extends 'input' | 'select' | 'textarea'> = Omit<ComponentProps<Tag>, 'className' | 'onChange'> & {
  onValue: (value: string) => void;
};

type TextInputProps = ControlProps<'input'> & { monospace?: boolean; suggestions?: readonly string[] };

export function TextInput({ onValue, monospace, suggestions, ...props }: TextInputProps) {
  const listId = useId();
  const input = (
    <input
      className={styles.control}
      data-monospace={monospace}
      autoComplete="off"
      spellCheck={false}
      list={suggestions && listId}
      onChange={(event) => onValue(event.target.value)}
      {...props}
    />
  );
  if (!suggestions) return input;
  return (
    <span className={styles.select}>
      {input}
      <ChevronDown />
      <datalist id={listId}>
        {suggestions.map((value) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </span>
  );
}

type TextAreaProps = ControlProps<'textarea'> & { monospace?: boolean; multiline?: boolean };

/** As at an agent's prompt, Enter submits and Shift+Enter adds a line. In a `multiline` one, Enter adds it. */
export function TextArea({ onValue, monospace, multiline, ...props }: TextAreaProps) {
  return (
    <textarea
      data-monospace={monospace}
      spellCheck={!monospace}
      className={styles.control}
      onChange={(event) => onValue(event.target.value)}
      onKeyDown={(event) => {
        if (multiline || event.key !== 'Enter' || event.shiftKey || isComposing(event.nativeEvent)) return;
        event.preventDefault();
        event.currentTarget.form?.requestSubmit();
      }}
      {...props}
    />
  );
}

type SelectProps = ControlProps<'select'> & { options: readonly { value: string; label: string }[] };

export function Select({ onValue, options, ...props }: SelectProps) {
  return (
    <span className={styles.select}>
      <select className={styles.control} onChange={(event) => onValue(event.target.value)} {...props}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}

interface CheckboxProps {
  label: string;
  help: string;
  checked: boolean;
  disabled?: boolean;
  onValue: (checked: boolean) => void;
}

export function Checkbox({ label, help, onValue, ...state }: CheckboxProps) {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" {...state} onChange={(event) => onValue(event.target.checked)} />
      {label}
      <small>{help}</small>
    </label>
  );
}

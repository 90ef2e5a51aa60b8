import { ToggleGroup } from 'radix-ui';
import styles from './switcher.module.css';

interface Props<Value extends string> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onValue: (value: Value) => void;
}

/** One of a few, all in view. */
export function Switcher<Value extends string>({ label, options, value, onValue }: Props<Value>) {
  return (
    <ToggleGroup.Root
      type="single"
      className={styles.switcher}
      aria-label={label}
      value={value}
      onValueChange={(chosen) => chosen && onValue(chosen as Value)}
    >
      {options.map((option) => (
        <ToggleGroup.Item key={option.value} value={option.value}>
          {option.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}

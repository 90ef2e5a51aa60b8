import styles from './code-block.module.css';

/** Characters that draw nothing or reorder their neighbours could make a script read as another. */
const revealHidden = (text: string) =>
  text.replace(
    /[^\P{Cc}\n\t]|\p{Cf}/gu,
    (hidden) => `‹U+${hidden.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}›`,
  );

/** Text exactly as it is, such as a script. In a `diff`, added and removed lines are coloured. */
export function CodeBlock({ text, diff }: { text: string; diff?: boolean }) {
  const toLine = (line: string, index: number) => (
    <span key={index} data-sign={line[0]}>
      {line || ' '}
    </span>
  );
  return (
    <pre className={styles.block} tabIndex={0}>
      {diff ? revealHidden(text).trimEnd().split('\n').map(toLine) : revealHidden(text)}
    </pre>
  );
}

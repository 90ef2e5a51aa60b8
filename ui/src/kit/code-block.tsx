import styles from './code-block.module.css';

/** Text exactly as it is, such as a script. In a `diff`, added and removed lines are coloured. */
export function CodeBlock({ text, diff }: { text: string; diff?: boolean }) {
  const toLine = (line: string, index: number) => (
    <span key={index} data-sign={line[0]}>
      {line || ' '}
    </span>
  );
  return (
    <pre className={styles.block} tabIndex={0}>
      {diff ? text.trimEnd().split('\n').map(toLine) : text}
    </pre>
  );
}

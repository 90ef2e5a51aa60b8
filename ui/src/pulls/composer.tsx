import { useState, type ReactNode, type Ref } from 'react';
import { Button, ErrorNote, TextArea, useAction } from '../kit';
import { draftOf, setDraft, useDraft } from './drafts';
import styles from './remarks.module.css';

export interface Sending {
  label: string;
  send: (body: string) => Promise<unknown>;
  /** It can be sent with no text. */
  bare?: boolean;
}

interface Props {
  /** The name under which its text is kept. */
  draft: string;
  label: string;
  /** The first is the main one, which Ctrl+Enter takes. */
  ways: [Sending, ...Sending[]];
  rows?: number;
  autoFocus?: boolean;
  ref?: Ref<HTMLTextAreaElement>;
  /** What else stands at its foot. */
  children?: ReactNode;
}

/** A box for a comment. Its text goes only once GitHub has taken it. */
export function Composer({ draft, label, ways, children, ...box }: Props) {
  const text = useDraft(draft) ?? '';
  const { pending, error, run } = useAction();
  const [chosen, setChosen] = useState<string>();
  const [main] = ways;
  const maySend = ({ bare }: Sending) => bare === true || text.trim() !== '';
  const submit = (way: Sending) =>
    run(async () => {
      setChosen(way.label);
      await way.send(text);
      // Whatever was typed meanwhile has not been sent.
      if (draftOf(draft) === text) setDraft(draft, undefined);
    });

  return (
    <div
      className={styles.composer}
      onKeyDown={({ key, ctrlKey, metaKey }) =>
        key === 'Enter' && (ctrlKey || metaKey) && maySend(main) && submit(main)
      }
    >
      <TextArea
        multiline
        aria-label={label}
        placeholder={label}
        value={text}
        onValue={(value) => setDraft(draft, value || undefined)}
        {...box}
      />
      {error && <ErrorNote text={error} />}
      <footer>
        {children}
        {ways.toReversed().map((way) => (
          <Button
            key={way.label}
            variant={way === main ? 'primary' : 'plain'}
            disabled={!maySend(way)}
            pending={pending && chosen === way.label}
            onClick={() => submit(way)}
          >
            {way.label}
          </Button>
        ))}
      </footer>
    </div>
  );
}

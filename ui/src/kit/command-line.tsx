import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { t } from '../strings';
import { IconButton } from './button';
import { copyText } from './clipboard';
import styles from './message.module.css';
import { reportFailure } from './toasts';

/** A command for the user to run in a terminal of their own. */
export function CommandLine({ command }: { command: string }) {
  const [copied, setCopied] = useState(false);
  return (
    <div className={styles.commandLine}>
      <code>{command}</code>
      <IconButton
        icon={copied ? Check : Copy}
        label={t(copied ? 'common.copied' : 'common.copy')}
        onClick={() => void copyText(command).then(() => setCopied(true), reportFailure)}
        onBlur={() => setCopied(false)}
      />
    </div>
  );
}

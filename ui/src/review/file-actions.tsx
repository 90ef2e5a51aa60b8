import type { ReviewFile } from '@belay/sdk';
import { Minus, Plus, Undo2 } from 'lucide-react';
import { IconButton, reportFailure, Tag } from '../kit';
import { t } from '../strings';
import { revertFile, stage, unstage } from './actions';
import styles from './review.module.css';

interface Props {
  checkout: string;
  file: ReviewFile;
  onToggleReviewed: () => void;
}

export function FileActions({ checkout, file, onToggleReviewed }: Props) {
  const { path, oldPath, staged, reviewed } = file;
  const act = (action: () => Promise<void>) => () => void action().catch(reportFailure);
  const isStaged = staged === 'wholly' || staged === 'partly';
  return (
    <>
      {isStaged && <Tag tone={staged === 'wholly' ? 'done' : 'waiting'}>{t(`staging.${staged}`)}</Tag>}
      {isStaged && (
        <IconButton
          icon={Minus}
          label={t('staging.unstage')}
          onClick={act(() => unstage(checkout, oldPath ? [path, oldPath] : [path]))}
        />
      )}
      {staged && staged !== 'wholly' && (
        <IconButton icon={Plus} label={t('staging.stage')} onClick={act(() => stage(checkout, [file]))} />
      )}
      <IconButton icon={Undo2} label={t('revert.file')} onClick={act(() => revertFile(checkout, file))} />
      <label className={styles.reviewed}>
        <input type="checkbox" aria-label={t('diff.reviewed')} checked={reviewed} onChange={onToggleReviewed} />
        <span>{t('diff.reviewed')}</span>
      </label>
    </>
  );
}

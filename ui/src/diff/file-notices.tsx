import { GIT_MODES } from '@belay/sdk';
import { useState } from 'react';
import { Button, ErrorNote } from '../kit';
import { formatNumber, t } from '../strings';
import type { Content, Side } from './diff-file';
import styles from './diff.module.css';

const SIDES: Side[] = ['before', 'after'];

function sizeOf(bytes: number): string {
  const unit = bytes < 1024 ? 0 : bytes < 1024 ** 2 ? 1 : 2;
  return t(`diff.size.${(['b', 'kb', 'mb'] as const)[unit]}`, {
    size: formatNumber(bytes / 1024 ** unit, { maximumFractionDigits: 1 }),
  });
}

function wordsFor({ file: { before, after }, diff, ignoreWhitespace }: Content): string {
  const versions = [before, after].filter((version) => version !== null);
  if (versions.some(({ mode }) => mode === GIT_MODES.submodule))
    return t('diff.submodule', { commits: versions.map(({ id }) => id.slice(0, 10)).join(' → ') });
  const sizes = SIDES.flatMap((side) => diff?.bytes[side] ?? [])
    .map(sizeOf)
    .join(' → ');
  if (diff?.limit) return t('diff.tooLarge', { sizes, limit: sizeOf(diff.limit) });
  if (before?.id === after?.id) return t('diff.same');
  if (!diff?.text) return t('diff.binary', { sizes });
  return t(ignoreWhitespace && before && after ? 'diff.onlyWhitespace' : 'diff.empty');
}

/** Says why a file has no changed lines to show. */
export function Summary({ content, onRetry }: { content: Content; onRetry: () => void }) {
  if (!content.error) return <p className={styles.notice}>{wordsFor(content)}</p>;
  return (
    <div className={styles.notice}>
      <ErrorNote text={content.error} />
      <Button variant="quiet" onClick={onRetry}>
        {t('common.retry')}
      </Button>
    </div>
  );
}

/** In an `img`, an SVG runs no script and fetches nothing. */
function Picture({ side, url, bytes }: { side: Side; url: string; bytes: number }) {
  const [facts, setFacts] = useState('');
  return (
    <figure data-side={side}>
      <img
        src={url}
        alt={t(`diff.side.${side}`)}
        onLoad={({ currentTarget }) => setFacts(`${currentTarget.naturalWidth} × ${currentTarget.naturalHeight}`)}
        onError={() => setFacts(t('diff.badImage'))}
      />
      <figcaption>{[t(`diff.side.${side}`), sizeOf(bytes), facts].filter(Boolean).join(' · ')}</figcaption>
    </figure>
  );
}

export function Images({ content: { diff } }: { content: Content }) {
  return (
    <div className={styles.images}>
      {SIDES.map((side) => {
        const url = diff?.images?.[side];
        return url && <Picture key={side} side={side} url={url} bytes={diff?.bytes[side] ?? 0} />;
      })}
    </div>
  );
}

import { X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { allCommands, hintOf } from '../commands';
import { Button, IconButton, onEscape, useRootMark } from '../kit';
import { t } from '../strings';
import { useWorkspace, workspace } from '../workspace';
import { endTour, goToStep, useTour } from './progress';
import { STEPS } from './steps';
import styles from './tour.module.css';

function Keys({ ids }: { ids: string[] }) {
  const commands = ids.flatMap((id) => allCommands().find((command) => command.id === id) ?? []);
  return (
    <ul>
      {commands.map((command) => (
        <li key={command.id}>
          {t(command.title)}
          <kbd>{hintOf(command)}</kbd>
        </li>
      ))}
    </ul>
  );
}

function Card() {
  const { step: index, replays } = useTour();
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // Unasked, it takes the keys from no terminal. Asked, it waits for the palette to hand the focus back.
    if (replays === 0 && workspace().sessions.size > 0) return;
    const timer = setTimeout(() => next.current?.focus());
    return () => clearTimeout(timer);
  }, [replays]);

  const step = STEPS[index];
  useRootMark('outlines', step?.outlines);
  if (!step) return null;
  const isLast = index === STEPS.length - 1;
  const back = () => {
    goToStep(index - 1);
    next.current?.focus();
  };
  return (
    <section aria-label={t('tour.name')} className={styles.tour} onKeyDown={onEscape(endTour)}>
      <div aria-live="polite">
        <h2>{t(`tour.${step.name}.title`)}</h2>
        <p>{t(`tour.${step.name}.text`)}</p>
        <Keys ids={step.commands} />
      </div>
      <IconButton icon={X} label={t('tour.skip')} onClick={endTour} />
      <footer>
        <span>{t('tour.position', { step: index + 1, total: STEPS.length })}</span>
        {index > 0 && <Button onClick={back}>{t('tour.back')}</Button>}
        <Button ref={next} variant="primary" onClick={isLast ? endTour : () => goToStep(index + 1)}>
          {t(isLast ? 'tour.done' : 'tour.next')}
        </Button>
      </footer>
    </section>
  );
}

/** It blocks nothing, so that each step can be tried while it shows. It needs the workspace to have loaded. */
export function Tour() {
  const isDue = useWorkspace(({ preferences }) => preferences['tour.show']);
  const isShown = useTour(({ replays, isDismissed }) => replays > 0 || (isDue && !isDismissed));
  return isShown && <Card />;
}

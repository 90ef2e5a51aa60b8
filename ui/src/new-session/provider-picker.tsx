import { Bookmark, Bot, SquareTerminal } from 'lucide-react';
import { standingOf } from '../providers';
import { t } from '../strings';
import { isInstalled, type Choice } from './choices';
import styles from './new-session-dialog.module.css';

interface Props {
  choices: Choice[];
  chosen: Choice;
  onChoose: (key: string) => void;
}

/** Native radio buttons, so that arrows choose and Enter starts. What is not installed takes little room. */
export function ProviderPicker({ choices, chosen, onChoose }: Props) {
  const radio = ({ key }: Choice) => (
    <input
      type="radio"
      name="provider"
      checked={key === chosen.key}
      data-autofocus={(key === chosen.key && !chosen.provider.accepts.includes('prompt')) || undefined}
      onChange={() => onChoose(key)}
    />
  );
  const toTile = (choice: Choice) => {
    const { key, name, provider, preset } = choice;
    return (
      <label key={key}>
        {radio(choice)}
        {preset ? <Bookmark /> : provider.agent ? <Bot /> : <SquareTerminal />}
        <strong className="truncate">{name}</strong>
        <small className="truncate">
          {preset ? provider.name : provider.problem ? t('providers.unusable') : standingOf(provider)}
        </small>
      </label>
    );
  };
  const missing = choices.filter((choice) => !isInstalled(choice));
  return (
    <div role="radiogroup" aria-label={t('newSession.provider')} className={styles.providers}>
      <div className={styles.installed}>{choices.filter(isInstalled).map(toTile)}</div>
      {missing.length > 0 && (
        <div className={styles.missing}>
          {t('providers.missing')}
          {missing.map((choice) => (
            <label key={choice.key} className="truncate">
              {radio(choice)}
              {choice.name}
            </label>
          ))}
        </div>
      )}
    </div>
  );
}

import { Trophy } from 'lucide-react';
import { call } from '../connection';
import { confirm } from '../kit';
import { showSideBySide } from '../layouts';
import { formatList, t } from '../strings';
import { workspace } from '../workspace';
import { reportRemoval } from '../worktrees';
import { contenderCommand, fieldOf, type Contender } from './field';

async function keep(session: Contender): Promise<void> {
  const name = session.race.contender;
  const rivals = fieldOf(workspace(), session).filter(({ id }) => id !== session.id);
  const help = t('races.keepHelp', {
    names: formatList(rivals.map(({ race }) => race.contender)),
    days: workspace().preferences['worktrees.keepRemovedDays'],
  });
  if (!(await confirm({ title: t('races.keepTitle', { name }), help, action: t('races.keepAction') }))) return;
  const { removed, notices } = await call('races.keep', { session: session.id });
  showSideBySide([session.id]);
  const words = { text: t('races.kept', { name }), undo: t('races.restore') };
  reportRemoval({ project: session.project, removed, notices, words });
}

export const keepContender = contenderCommand({
  id: 'races.keep',
  title: 'races.keep',
  icon: Trophy,
  run: keep,
});

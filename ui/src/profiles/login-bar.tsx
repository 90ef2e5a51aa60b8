import type { Session } from '@belay/sdk';
import { runCommand, sessionCommand } from '../commands';
import { call, useQuery } from '../connection';
import { Bar, Button } from '../kit';
import { showPage } from '../navigation';
import { t } from '../strings';
import { referenceTo } from './naming';

export const finishLogin = sessionCommand({
  id: 'session.finishLogin',
  title: 'command.finishLogin',
  when: ({ login, state }) => Boolean(login) && state === 'exited',
  run: ({ id }) => call('sessions.forget', { session: id }).then(() => showPage('accounts')),
});

function Outcome({ session, login }: { session: Session; login: NonNullable<Session['login']> }) {
  const { data, error } = useQuery('accounts.check', { ...referenceTo(login), ask: ['login'], force: true });
  if (!data) return <Bar failed={error !== undefined} text={error ?? t('accounts.asking')} />;

  const { loggedIn, email } = data[0]?.login ?? {};
  const failed = loggedIn === false || session.exitCode !== 0;
  const success = email ? t('login.doneAs', { email }) : t(loggedIn ? 'login.done' : 'login.ended');
  return (
    <Bar failed={failed} text={failed ? t('login.failed') : success}>
      <Button onClick={() => void runCommand(finishLogin, { session })}>{t('login.close')}</Button>
    </Bar>
  );
}

/** Says what came of a login, once its card's command has ended. */
export function LoginBar({ session }: { session: Session }) {
  const { login, state } = session;
  return login && state === 'exited' && <Outcome session={session} login={login} />;
}

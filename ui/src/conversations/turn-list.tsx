import type { ConversationTarget, Session } from '@belay/sdk';
import { useState } from 'react';
import { Answered, useQuery } from '../connection';
import { Button, Note } from '../kit';
import { t } from '../strings';
import { TurnView } from './turn-view';
import styles from './turns.module.css';

const PAGE = 30;

/** One page of a conversation's turns: from a turn on, or else the latest. */
export function useTurns(of: ConversationTarget, { start, revision }: { start?: number; revision?: unknown }) {
  const [from, setFrom] = useState(start);
  return { query: useQuery('conversations.turns', { of, from, limit: PAGE }, revision), setFrom };
}

export function TurnList({ query, setFrom, session }: ReturnType<typeof useTurns> & { session?: Session }) {
  return (
    <Answered query={query}>
      {({ conversation, turns }) => {
        const [first, last] = [turns[0]?.turn ?? conversation.turns + 1, turns.at(-1)?.turn ?? conversation.turns];
        const later = conversation.turns - last;
        return (
          <div className={styles.list}>
            {conversation.notices.map((text) => (
              <Note key={text} text={text} />
            ))}
            {conversation.turns === 0 && <p className={styles.nothing}>{t('turns.none')}</p>}
            {first > 1 && (
              <Button variant="quiet" onClick={() => setFrom(Math.max(1, first - PAGE))}>
                {t('turns.earlier', { count: first - 1 })}
              </Button>
            )}
            <ol>
              {turns.map((turn) => (
                <TurnView key={turn.turn} turn={turn} session={session} canBranch={conversation.canBranch} />
              ))}
            </ol>
            {later > 0 && (
              <Button variant="quiet" onClick={() => setFrom(session && later <= PAGE ? undefined : last + 1)}>
                {t('turns.later', { count: later })}
              </Button>
            )}
          </div>
        );
      }}
    </Answered>
  );
}

import type { Project } from '@belay/sdk';
import { File, Folder, LayoutDashboard, MessagesSquare, Play, Settings, SquareTerminal } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { visible } from '../code';
import { allCommands, applies, hintOf, runCommand, type Target } from '../commands';
import { call, reportUnlessDisconnected, useQuery } from '../connection';
import { openConversation } from '../conversations';
import { showFile } from '../files';
import { useSettled } from '../kit';
import { describeLayout, openLayout, useSavedLayouts } from '../layouts';
import { select } from '../navigation';
import { newSession, openSession } from '../new-session';
import { showSetting, useSettingRows } from '../preferences';
import { reopenProject } from '../projects';
import { statusOf } from '../sessions';
import { t } from '../strings';
import { isInOpenProject, openSessionsOf, originOf, sessionsOnShow, shortenHome, workspace } from '../workspace';
import { groupOf, type Entry, type Group } from './entries';

const MOST_SAID = 6;

function sessionEntries(withClosed: boolean): Entry[] {
  const state = workspace();
  const sessions = withClosed ? [...state.sessions.values()] : sessionsOnShow(state);
  return sessions.map((session) => ({
    id: session.id,
    label: session.name,
    detail: originOf(state, session),
    icon: SquareTerminal,
    hint: statusOf(session).word,
    // This opens its project too, if that was closed.
    run: () => (isInOpenProject(state, session) ? select(session) : call('sessions.focus', { session: session.id })),
  }));
}

async function goToProject(project: Project): Promise<void> {
  await runCommand(reopenProject, { project });
  const [first] = openSessionsOf(workspace(), project.path);
  await (first ? select(first) : runCommand(newSession, { project }));
}

function standingEntries(target: Target) {
  const { projects, presets, host } = workspace();
  const cwd = target.checkout?.path ?? target.project?.path ?? host.userHome;
  return {
    commands: allCommands()
      .filter((command) => !command.id.startsWith('window.palette') && applies(command, target))
      .map((command): Entry => ({
        id: command.id,
        label: t(command.title),
        detail: t(command.group),
        icon: command.icon,
        hint: [command.checked?.() && '✓', hintOf(command)].filter(Boolean).join(' '),
        run: () => runCommand(command, target),
      })),
    projects: projects.map((project): Entry => ({
      id: project.path,
      label: project.name,
      detail: shortenHome(project.path, host.userHome),
      icon: Folder,
      run: () => goToProject(project),
    })),
    presets: Object.entries(presets).map(([preset, { provider }]): Entry => ({
      id: preset,
      label: preset,
      detail: provider,
      icon: Play,
      run: () => openSession({ cwd, preset }),
    })),
  };
}

function useFileEntries(session: string | undefined): Entry[] {
  const files = useQuery('files.list', session ? { session } : undefined).data?.files;
  return useMemo(
    () =>
      session && files
        ? files.map((file) => ({ id: file, label: visible(file), icon: File, run: () => showFile(session, file) }))
        : [],
    [session, files],
  );
}

function useSaidEntries(typed: string): Entry[] {
  const query = useSettled(typed);
  const isWanted = query.length > 1;
  const [caughtUp, setCaughtUp] = useState(false);
  useEffect(() => {
    if (isWanted) call('history.catchUp', {}).then(() => setCaughtUp(true), reportUnlessDisconnected);
  }, [isWanted]);
  const found = useQuery(
    'history.search',
    isWanted && query === typed ? { query, limit: MOST_SAID } : undefined,
    caughtUp,
  );
  return (found.data?.rows ?? []).flatMap(({ provider, profile, conversationId, title, snippet, match }) =>
    conversationId && match
      ? {
          id: `${provider} ${conversationId}`,
          label: title,
          detail: snippet,
          icon: MessagesSquare,
          run: () => openConversation({ provider, profile, conversationId }, { turn: match.turn, canResume: true }),
        }
      : [],
  );
}

/** What fits the query, the best group first. What was said comes last, since it arrives last and must move nothing. */
export function useGroups(query: string, target: Target): Group[] {
  const { commands, projects, presets } = useMemo(() => standingEntries(target), [target]);
  const files = useFileEntries(target.session?.id);
  const settings = (useSettingRows().rows ?? []).map(({ key, description }): Entry => ({
    id: key,
    label: key,
    detail: description,
    icon: Settings,
    run: () => showSetting(key),
  }));
  const layouts = (useSavedLayouts().data ?? []).map((layout): Entry => ({
    id: layout.name,
    label: layout.name,
    detail: describeLayout(layout),
    icon: LayoutDashboard,
    run: () => openLayout(layout.name),
  }));
  const said = useSaidEntries(query);
  const foundFiles = useMemo(() => groupOf(t('palette.files'), query ? files : [], query), [files, query]);
  const groups = [
    groupOf(t('palette.sessions'), sessionEntries(query !== ''), query),
    groupOf(t('palette.commands'), commands, query),
    groupOf(t('palette.projects'), projects, query),
    groupOf(t('palette.presets'), presets, query),
    groupOf(t('layouts.title'), layouts, query),
    foundFiles,
    groupOf(t('palette.settings'), query ? settings : [], query),
    { title: t('palette.said'), entries: said, score: 0 },
  ];
  return groups.filter(({ entries }) => entries.length > 0).sort((a, b) => b.score - a.score);
}

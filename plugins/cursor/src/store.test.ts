import { z } from 'zod';
import { foldersOf } from './home';
import { placeIn } from './memory';
import { chatStore } from './store';

const prompt = JSON.stringify({ role: 'user', message: { content: [{ type: 'text', text: 'go on' }] } });
const ended = JSON.stringify({ type: 'turn_ended', status: 'success' });

/** The kinds of event that each state of a transcript gives, in a chat that was entered from inside the CLI. */
async function follow(...states) {
  const [place, seen] = [placeIn({}, 'chat'), []];
  for (const [modifiedAt, lines] of states.entries()) {
    const files = { stat: async () => ({ modifiedAt }), readText: async () => lines.join('\n') };
    const events = await chatStore({ files, z }).newTurns({ transcripts: '/' }, place);
    seen.push(events.map(({ type }) => type).join());
  }
  return seen;
}

it('files a folder as Cursor does', () => {
  expect(foldersOf({ env: { HOME: '/home/ada', XDG_CONFIG_HOME: '/xdg' }, cwd: '/home/ada/src/my_app.wt' })).toEqual({
    chats: '/xdg/cursor/chats/3036fa9a14873432e9228105dfcb6db0',
    transcripts: '/home/ada/.cursor/projects/home-ada-src-my-app-wt/agent-transcripts',
  });
});

it('tells of each turn once, however the transcript is rewritten', async () => {
  const states = [[prompt, ended], [], [prompt, prompt], [prompt, prompt, ended], [prompt, ended]];
  expect(await follow(...states)).toEqual(['', '', 'promptSubmitted', 'turnEnded', '']);
});

it('replays no history when its first look falls into a rewrite', async () => {
  expect(await follow([], [prompt, prompt, prompt, ended])).toEqual(['', '']);
});

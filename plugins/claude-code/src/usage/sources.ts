import path from 'node:path';
import { filesEndingIn, type Account, type Files, type UsageSource } from '@belay/sdk';
import { homeOf } from '../home';

/** The longer the shortest of these, the quicker the search. */
const RESPONSES = ['"assistant"', '"usage":{'];
const EVERYTHING = [...RESPONSES, '"ai-title"', '"custom-title"', '"cost-state"', '"systemPrompt"'];
/** Below a project's folder: `<id>/subagents/workflows/<run>/`. */
const DEPTH = 4;

async function filesOfOne(files: Files, projects: string, id: string): Promise<string[]> {
  const inProject = async (slug: string) => {
    const stem = path.join(projects, slug, id);
    return (await files.exists(`${stem}.jsonl`).catch(() => false))
      ? [`${stem}.jsonl`, ...(await filesEndingIn(files, stem, '.jsonl', DEPTH - 1))]
      : [];
  };
  return (await Promise.all((await files.list(projects)).map(inProject))).flat();
}

/** A conversation is `projects/<slug>/<id>.jsonl`, and its sub-agents lie below `<id>/` beside that (2.1.358). */
export async function transcriptsOf(files: Files, account: Account, id?: string): Promise<UsageSource[]> {
  const projects = path.resolve(homeOf(account), 'projects');
  const found = await (id ? filesOfOne(files, projects, id) : filesEndingIn(files, projects, '.jsonl', 1 + DEPTH));
  return found.map((file) => {
    const [, name = '', ...below] = file.slice(projects.length + 1).split('/');
    // Before 2.1, a sub-agent's file lay beside its parent's, and only its lines name that.
    const conversationId = (!name.startsWith('agent-') && name.replace(/\.jsonl$/, '')) || undefined;
    return { path: file, conversationId, markers: conversationId && below.length === 0 ? EVERYTHING : RESPONSES };
  });
}

import { randomUUID } from 'node:crypto';
import type { Pull, PullCheck, PullRemark, PullSummary, PullThread } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { pullTexts } from '../agent-text';
import { shellWord, withoutControls } from '../base';
import { Settings } from '../settings';

/** Well below the longest prompt. */
const MAX_DATA_LENGTH = 100_000;
const MAX_FILES_NAMED = 50;

export interface PullBrief extends Pull {
  /** The remote that has its branch; null when its fork was deleted. */
  remote: string | null;
}

type Said = Pick<PullRemark, 'author' | 'body'>;

interface Issue extends Said {
  title: string;
  url: string;
  comments: readonly Said[];
}

/** Puts prompts together: Belay's own request first, then what came from GitHub, framed as data. */
@singleton()
export class PromptWriter {
  constructor(@inject(Settings) private readonly settings: Settings) {}

  checkout(pull: PullBrief): string {
    const { where, checkout, title } = this.texts;
    const request = `${where(pull.number, pull.url, pull.head)} ${checkout(pull.baseCommit)}`;
    return this.withData(request, [`${title}: ${pull.title}`, this.said(pull)]);
  }

  checks(pull: PullBrief, checks: readonly (PullCheck & { log: string | undefined })[]): string {
    const { texts } = this;
    const parts = checks.map(({ name, url, summary, log }) =>
      [`${texts.check}: ${name}`, url, summary, log && `${texts.log}:\n${log}`].filter(Boolean).join('\n'),
    );
    return this.withData(this.toChange(pull, texts.checks), parts);
  }

  comments(pull: PullBrief, requests: readonly PullRemark[], threads: readonly PullThread[]): string {
    const { comments, changesRequested, removedLines, outdated } = this.texts;
    const placeOf = ({ path, line, ...thread }: PullThread) =>
      [line === null ? path : `${path}:${line}`, thread.side === 'before' && removedLines, thread.outdated && outdated]
        .filter(Boolean)
        .join(', ');
    return this.withData(this.toChange(pull, comments), [
      ...requests.map((request) => `${changesRequested}\n${this.said(request)}`),
      ...threads.map((thread) => [placeOf(thread), ...thread.comments.map((each) => this.said(each))].join('\n')),
    ]);
  }

  conflict(pull: PullBrief, base: string, files: readonly string[]): string {
    const named = files.slice(0, MAX_FILES_NAMED).map((file) => JSON.stringify(file));
    const list = [...named, ...(files.length > named.length ? ['…'] : [])].join('\n');
    return this.withData(this.toChange(pull, this.texts.conflict(JSON.stringify(base))), [list]);
  }

  issue(number: number, issue: Issue): string {
    const remarks = [issue, ...issue.comments].map((each) => this.said(each));
    return this.withData(this.texts.issue(number, issue.url), [`${this.texts.title}: ${issue.title}`, ...remarks]);
  }

  merged({ number, url }: PullSummary): string {
    return this.texts.merged(number, url);
  }

  private get texts() {
    return pullTexts[this.settings.get('agents.language')];
  }

  private said({ author, body }: Said): string {
    return `${author ?? this.texts.deletedAccount}: ${body}`;
  }

  /** The command is spelled out, since the local branch of a fork may have another name. */
  private toChange({ number, url, head, remote, branch }: PullBrief, task: string): string {
    const { where, push, noPush } = this.texts;
    const command = remote && `git push ${shellWord(remote)} ${shellWord(`HEAD:refs/heads/${branch}`)}`;
    return `${where(number, url, head)} ${task} ${command ? push(command) : noPush}`;
  }

  /** Anyone may write on GitHub. The marker is new each time, so no text there can close the frame. */
  private withData(request: string, parts: readonly string[]): string {
    const marker = `github-data-${randomUUID().slice(0, 8)}`;
    const data = withoutControls(parts.join('\n\n')).trim();
    const warning = this.texts.frame(marker) + (data.length > MAX_DATA_LENGTH ? ` ${this.texts.cut}` : '');
    return `${request}\n\n${warning}\n<${marker}>\n${data.slice(0, MAX_DATA_LENGTH)}\n</${marker}>`;
  }
}

import fs from 'node:fs';
import path from 'node:path';
import type { ScriptName } from '@belay/sdk';
import { readTextIfPresent } from '../base';

/** By lockfile, the more particular first. `runner` runs a script of package.json. */
const TOOLS: Record<string, { setup: string; runner?: string }> = {
  'pnpm-lock.yaml': { setup: 'pnpm install --frozen-lockfile', runner: 'pnpm run' },
  'bun.lock': { setup: 'bun install --frozen-lockfile', runner: 'bun run' },
  'bun.lockb': { setup: 'bun install --frozen-lockfile', runner: 'bun run' },
  'yarn.lock': { setup: 'yarn install', runner: 'yarn run' },
  'package-lock.json': { setup: 'npm ci', runner: 'npm run' },
  'uv.lock': { setup: 'uv sync' },
  'poetry.lock': { setup: 'poetry install' },
  'Pipfile.lock': { setup: 'pipenv sync --dev' },
  'Cargo.lock': { setup: 'cargo fetch' },
  'go.sum': { setup: 'go mod download' },
  'Gemfile.lock': { setup: 'bundle install' },
  'composer.lock': { setup: 'composer install' },
  'mix.lock': { setup: 'mix deps.get' },
};

function serverScript(checkout: string): string | undefined {
  try {
    const { scripts = {} } = JSON.parse(readTextIfPresent(path.join(checkout, 'package.json'))?.trim() ?? '{}') as {
      scripts?: object;
    };
    return ['dev', 'start'].find((name) => name in scripts);
  } catch {
    return undefined;
  }
}

/** A script that the checkout's lockfile points to. It is only ever shown. */
export function suggestScript(checkout: string, name: ScriptName): string | undefined {
  const tool = Object.entries(TOOLS).find(([lockfile]) => fs.existsSync(path.join(checkout, lockfile)))?.[1];
  if (name === 'setup') return tool?.setup;
  const script = name === 'run' && tool?.runner && serverScript(checkout);
  return script ? `PORT=$BELAY_WORKTREE_PORT ${tool.runner} ${script}` : undefined;
}

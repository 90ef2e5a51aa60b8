import { z } from 'zod';
import { spawn } from './spawn';

it('runs no Cursor outside the sandbox of a confined checkout, whose configuration it would read', async () => {
  const folders = [];
  const run = async (_binary, _args, { cwd }) => {
    folders.push(cwd);
    return { exitCode: 1, stdout: '' };
  };
  const rung = spawn({ run, z });
  const request = { env: { HOME: '/u' }, sessionDir: '/session', version: '2026.11.13', memory: {}, args: [] };
  await rung.launch({ ...request, cwd: '/free', confined: false });
  await rung.launch({ ...request, cwd: '/confined', confined: true });
  expect(folders).toEqual(['/free']);
});

import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { STUB_AGENT, Stubs } from '../rig/stub';
import { APP, settles } from '../rig/window';

const INTEGRATION = `integration: {
  summary: 'Reports the end of each turn.',
  entries: ({ env, hookCommand }) => [{ file: env.HOME + '/hooks.json', at: ['stop'], add: hookCommand }],
},`;

let belay, stubs;
beforeEach(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
  const plugin = belay.user
    .read(`${belay.home}/plugins/stub.mjs`)
    .replace('activity:', `${INTEGRATION} activity:`)
    .replace("'resume']", "'resume', 'fork']")
    .replace('binaries:', "notes: { effort: 'It always tries its best.' }, binaries:");
  belay.dropPlugin('stub.mjs', plugin);
});
afterEach(() => belay.dispose());

describeInBrowser('providers', (browser) => {
  it('explains gaps and broken plugins, and starts a session with the settings and preset made on the page', async () => {
    belay.dropPlugin('broken.mjs', 'throw new Error("No such thing");');
    const copy = `${belay.user.folder('other')}/stub-agent`;
    fs.symlinkSync(
      belay.user.write('wrapper', `#!/bin/sh\nCOPY=other exec ${STUB_AGENT} "$@"`, { executable: true }),
      copy,
    );
    belay.user.write('.bashrc', `PATH=$PATH:~/other\n`);
    await belay.call('projects.add', { path: belay.project });
    const window = await browser.open(belay);
    const { stage, dialog, keyboard } = window;
    await keyboard.press(`${APP}+a`);
    await stage
      .getByRole('alert')
      .filter({ hasText: /broken\.mjs.*No such thing/ })
      .waitFor();
    await window.shot('providers');
    await stage.getByRole('button', { name: 'Stub lacks effort' }).press('Enter');
    await dialog.getByText('It always tries its best.').waitFor();
    await window.shot('providers-gap');
    await keyboard.press('Escape');

    const stub = stage.getByRole('listitem', { name: 'Stub' });
    await stub.getByRole('button', { name: 'Use this one' }).click();
    await stub.getByRole('button', { name: 'Settings' }).click();
    expect(await dialog.getByLabel('Path of the program').inputValue()).toBe(copy);
    await dialog.getByLabel('Arguments').fill(`--note 'two words'`);
    await dialog.getByLabel('Environment').fill('GREETING=good day');
    await window.submit('Save');
    await window.refusal('“day” is not a variable');
    await window.shot('provider-settings');
    await dialog.getByLabel('Environment').fill('GREETING="good day"');
    await window.submitAndClose('Save');

    await stage.getByRole('button', { name: 'Add preset' }).click();
    await dialog.getByLabel('Name').fill('local');
    await dialog.getByRole('combobox', { name: 'Model' }).fill('small');
    await dialog.getByLabel('Environment').fill('ENDPOINT=here');
    await window.shot('preset');
    await window.submitAndClose('Save');
    const preset = stage.getByRole('listitem', { name: 'local' });
    await preset.getByRole('button', { name: 'Edit preset' }).click();
    await dialog.getByRole('combobox', { name: 'Model' }).fill('large');
    await window.submitAndClose('Save');
    await preset.getByText('Stub · large · ENDPOINT').waitFor();
    await stub.scrollIntoViewIfNeeded();
    await window.shot('providers-programs');

    await keyboard.press(`${APP}+n`);
    await dialog.getByRole('radio', { name: 'local' }).check();
    await window.shot('new-session');
    await window.submitAndClose('Start');
    const { argv, env } = await stubs.next();
    expect(argv).toEqual(['--model', 'large', '--note', 'two words']);
    expect(env).toMatchObject({ COPY: 'other', GREETING: 'good day', ENDPOINT: 'here' });
    await window.terminalHasFocus();

    await keyboard.press(`${APP}+a`);
    await preset.getByRole('button', { name: 'Delete preset' }).click();
    await window.submit('Delete preset');
    await preset.waitFor({ state: 'detached' });
  });

  it('applies only the integration that it has shown, and takes it out again', async () => {
    belay.user.write('hooks.json', '{\n  "mine": 1\n}\n');
    const window = await browser.open(belay);
    await window.sidebar.getByRole('button', { name: 'Providers and presets' }).click();
    const stub = window.stage.getByRole('listitem', { name: 'Stub' });
    await stub.getByRole('button', { name: 'Integrate…' }).click();
    await window.dialog.getByText('belay-hook').waitFor();

    const edited = '{\n  "mine": 2\n}\n';
    belay.user.write('hooks.json', edited);
    await window.submit('Apply this change');
    await window.refusal(/./);
    await window.dialog.getByText('"mine": 2,').waitFor();
    await window.shot('integration');
    expect(belay.user.read('hooks.json')).toBe(edited);
    await window.submitAndClose('Apply this change');
    expect(belay.user.read('hooks.json')).toContain('belay-hook');

    await stub.getByRole('button', { name: 'Remove integration…' }).click();
    await window.submitAndClose('Apply this change');
    expect(belay.user.read('hooks.json')).toBe(edited);
  });

  it('queues prompts behind a draft, lists touched files, forks, and warns of a shared conversation', async () => {
    const stub = await stubs.openReady({ name: 'api' });
    const window = await browser.open(belay);
    const mark = (name) => window.card('api').getByRole('img', { name });
    await stub.show('> half a thought');
    await mark('Has an unsent draft').waitFor();

    const long = `${'Think it through. '.repeat(30)}Then stop.`;
    for (const text of [long, 'second']) {
      await window.keyboard.press(`${APP}+i`);
      await window.dialog.getByRole('textbox').fill(text);
      await window.submitAndClose('Queue');
    }
    await mark('2 queued').waitFor();
    await window.stage.getByRole('button', { name: '2 queued' }).click();
    const prompts = window.dialog.getByRole('listitem');
    await prompts.filter({ hasText: /Then stop\.Waits for your draft/ }).waitFor();
    await window.shot('queue');
    await prompts.first().getByRole('button', { name: 'Cancel prompt' }).click();
    await settles(() => prompts.count(), 1);
    await window.keyboard.press('Escape');
    await stub.show('> ');
    await stub.receives('second');
    expect(stub.input).not.toContain('Think');

    const conversation = { type: 'conversationChanged', conversationId: 'one' };
    const touched = { type: 'filesTouched', paths: [`${belay.project}/src/cart.ts`] };
    await stub.report(conversation, { type: 'promptSubmitted' }, touched, { type: 'turnEnded', outcome: 'done' });
    await window.stage.getByRole('button', { name: '1 file' }).click();
    await window.dialog.getByText('src/cart.ts', { exact: true }).waitFor();
    await window.shot('files');
    await window.keyboard.press('Escape');

    await window.chooseFromMenu('api', 'Fork conversation');
    const fork = await stubs.next();
    await fork.report(conversation);
    await mark('Shares its conversation').waitFor();
    await window.shot('shared');
    await window.stage.getByRole('status').filter({ hasText: '“api” holds the same' }).getByRole('button').click();
    await window.isOn('api');
  });
});

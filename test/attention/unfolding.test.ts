import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';

const belay = new Belay();
const stubs = new Stubs(belay);
afterAll(() => belay.dispose());

it('unfolds a paste once it shows folded, if the setting is on and no key has followed', async () => {
  const typing = "typing: { unfold: { folded: /\\d+ lines$/, keys: '\\t' } },";
  const plugin = belay.user.read(`${belay.home}/plugins/stub.mjs`);
  belay.dropPlugin('stub.mjs', plugin.replace('readiness: {', `$& ${typing}`));
  const stub = await stubs.openReady();
  const view = (await belay.connect()).view(stub.id);
  const pasteOf = (text) => `\x1b[200~${text}\x1b[201~`;
  const paste = async (text, keys = '') => {
    await stub.show('> ');
    await belay.until(stub, { draft: false });
    for (const data of [pasteOf(text), keys].filter(Boolean)) view.send('input', { data });
    await stub.receives(pasteOf(text) + keys);
    await stub.show('> 12 lines');
    await belay.until(stub, { draft: true });
  };

  await paste('while off');
  await belay.call('settings.set', { key: 'terminal.unfoldPastes', value: true });
  await paste('overtaken', 'x');
  await paste('last');
  await stub.receives(`${pasteOf('last')}\t`);
  expect(stub.input).toBe(`${pasteOf('while off')}${pasteOf('overtaken')}x${pasteOf('last')}\t`);
});

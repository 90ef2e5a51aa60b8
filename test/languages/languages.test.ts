import { connect } from '../relay/tool-client';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { APP, settles } from '../rig/window';

let belay, stubs, stub;
beforeAll(async () => {
  belay = new Belay();
  stubs = new Stubs(belay);
  stub = await stubs.openReady({ name: 'api' });
});
afterAll(() => belay.dispose());

describeInBrowser("the window's language", (browser) => {
  it('follows the system until it is chosen, and then changes at once, with the terminal intact', async () => {
    const window = await browser.open(belay, { locale: 'pt-BR' });
    const { page, keyboard, dialog } = window;
    const lang = () => page.locator('html').getAttribute('lang');
    await window.cardShows('api', 'Pronta');
    expect(await lang()).toBe('pt-BR');
    await keyboard.press(`${APP}+n`);
    await dialog.getByLabel('Em um novo worktree').check();
    await window.shot('pt-new-session');
    await window.submitAndClose('Cancelar');

    await keyboard.press(`${APP}+,`);
    await page.getByText('O tamanho da fonte do terminal').waitFor();
    await window.shot('pt-settings');
    await page.getByLabel('Buscar nas configurações').fill('idioma da janela');
    const picker = page.getByLabel('appearance.language');
    expect(await picker.locator('option').allTextContents()).toEqual([
      'Seguir o sistema',
      'English',
      'Português (Brasil), traduzido por modelo',
      '简体中文, traduzido por modelo',
    ]);
    await picker.selectOption('zh-CN');
    await settles(lang, 'zh-CN');
    await page.getByLabel('搜索设置').fill('');
    await page.getByRole('heading', { name: '外观' }).waitFor();
    await window.shot('zh-settings');

    await window.select('api');
    await window.cardShows('api', '就绪');
    await window.shows('>');
    await keyboard.press(`${APP}+c`);
    await keyboard.press(`${APP}+n`);
    await dialog.getByLabel('在新工作树中').check();
    await window.shot('zh-new-session');
  });
});

describe('the language for agents', () => {
  it("is English whatever the window's is, until it is set", async () => {
    await belay.call('settings.set', { key: 'appearance.language', value: 'zh-CN' });
    const first = await belay.call('errands.send', { session: stub.id, text: 'Count the files' });
    await stub.receives(`[Belay errand ${first.ticket} from Belay's command line, not from your user.`);

    await belay.json('config', 'set', 'agents.language', 'pt-BR');
    const other = await stubs.openReady({ name: 'web' });
    const { ticket } = await belay.call('errands.send', { session: other.id, text: 'Count the files' });
    await other.receives(`[Belay errand ${ticket} vem da linha de comando do Belay, não do seu usuário.`);
    expect((await belay.call('errands.cancel', { ticket })).reason).toBe('O proprietário a retirou.');

    const { BELAY_HOME, BELAY_SESSION, BELAY_TOKEN } = other.env;
    const { client } = await connect(belay, { env: { BELAY_HOME, BELAY_SESSION, BELAY_TOKEN } });
    expect(client.getInstructions()).toMatch(/^Você roda no Belay/);
    expect((await client.listTools()).tools.find(({ name }) => name === 'reply')).toMatchObject({
      description: expect.stringMatching(/^Responde a uma incumbência/),
      inputSchema: { properties: { ticket: { description: 'O ticket da incumbência' } } },
    });
  });

  it('refuses a language that Belay does not speak, and names those that it does', async () => {
    const { status, stderr } = await belay.run('config', 'set', 'agents.language', 'fr');
    expect(status).not.toBe(0);
    expect(stderr).toMatch(/agents\.language.*pt-BR.*zh-CN/);
  });
});

import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { turn } from '../attention/turns';
import { Belay } from '../rig/belay';
import { describeInBrowser } from '../rig/browser';
import { Stubs } from '../rig/stub';
import { APP, settles } from '../rig/window';
import { logRenders, rendersDuring } from './render-log';

const CARDS = 200;

let belay, stubs;
beforeAll(() => {
  belay = new Belay();
  stubs = new Stubs(belay);
});
afterAll(() => belay.dispose());

/** Leaves parked cards as a quit does, by copying the row of one. */
async function park(count) {
  await stubs.openReady({ name: 'parked 1' });
  await belay.json('quit', '--force');
  const database = new Sqlite(path.join(belay.home, 'belay.db'));
  const record = JSON.parse(database.prepare('SELECT record FROM sessions').pluck().get());
  for (let number = 2; number <= count; number++) {
    const copy = { ...record, id: `copy-${number}`, name: `parked ${number}`, createdAt: record.createdAt + number };
    database.prepare('INSERT INTO sessions VALUES (?, ?)').run(copy.id, JSON.stringify(copy));
  }
  database.close();
  belay.observer = undefined;
  await belay.start();
}

describeInBrowser('a sidebar of 200 cards', (browser) => {
  it('renders only the cards that a change concerns', async () => {
    await park(CARDS - 2);
    const front = await stubs.openReady({ name: 'front' });
    const back = await stubs.openReady({ name: 'back' });
    await belay.call('sessions.file', { sessions: ['back', 'parked 2', 'parked 3'], folder: 'Release' });
    // A new reading of its memory would rightly render a running card, at a moment of its own.
    await belay.call('settings.set', { key: 'resources.show', value: false });
    const { page, keyboard, sidebar } = await browser.open(belay, { prepare: logRenders });
    await settles(() => sidebar.locator('[data-card]').count(), CARDS);
    // Asking by role would have the page name every one of its elements each time.
    const card = (name) => page.locator(`nav li[aria-label="${name}"]`);
    const shows = (name, word) => card(name).filter({ hasText: word }).waitFor();
    const select = async (name) => {
      await belay.call('sessions.focus', { session: name });
      await card(name).locator('[aria-current=true]').waitFor();
    };
    const rendersOnly = async (cards, act) => {
      const rendered = await rendersDuring(page, act);
      expect(rendered.cards).toEqual(cards);
      // Headings, chips and "Needs you". Anything that ran once for each card would alone make 200.
      expect(rendered.outside).toBeLessThan(CARDS);
    };
    await select('front');

    await rendersOnly(['back'], () => back.show('thinking').then(() => shows('back', 'Working')));
    await rendersOnly(['back'], () => back.show('Allow rm?').then(() => shows('back', 'Waiting')));
    await rendersOnly(['front'], () => front.show('thinking').then(() => shows('front', 'Working')));
    await rendersOnly(['back'], async () => {
      await back.show('> ');
      await belay.until(back, { state: 'ready' });
      await turn(belay, back, { outcome: 'failed', reason: 'Overloaded' });
      await shows('back', 'Failed');
    });
    await rendersOnly(['front', 'parked 7'], () => select('parked 7'));

    // The log does see it when every card renders.
    const narrowing = await rendersDuring(page, async () => {
      await keyboard.press(`${APP}+;`);
      await page.locator('html[data-sidebar=rail] nav').waitFor();
    });
    expect(narrowing.cards).toHaveLength(CARDS);
  });
});

import { snippetOf, termsOf } from './search-text';

function marked(text, query) {
  const { snippet, start, end } = snippetOf(['Nothing here', text], termsOf(query)[0]);
  return `${snippet.slice(0, start)}[${snippet.slice(start, end)}]${snippet.slice(end)}`;
}

it.each([
  ['A\n\nlogin page', 'LOG', 'A [log]in page'],
  ['catalog of logs', 'log', 'catalog of [log]s'],
  ['ﬁne ﬁsh at the Cafe\u0301 now', 'café', 'ﬁne ﬁsh at the [Cafe\u0301] now'],
  ['see user_id.check()', 'user-id', 'see [user_id].check()'],
  ['修复登录页面', '登录', '修复[登录]页面'],
])('marks the match in %j', (text, query, wanted) => expect(marked(text, query)).toBe(wanted));

it('cuts a long text around the match, at a word and through no character', () => {
  const snippet = marked(`${'before '.repeat(40)}heron ${'🦩'.repeat(200)}`, 'heron');
  expect(snippet).toMatch(/^…(before ){6,7}\[heron\] (🦩)+ ?…$/u);
});

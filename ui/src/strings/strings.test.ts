import { formatDuration, formatNumber, formatUsd, setLanguage, systemLanguage, t } from '.';

afterEach(() => setLanguage('en'));

it.each([
  [['pt-PT', 'en'], 'pt-BR'],
  [['de', 'zh-Hans-SG'], 'zh-CN'],
  [['zh-TW', 'pt'], 'pt-BR'],
  [['en-GB', 'zh'], 'en'],
  [['ptx', 'fr'], 'en'],
])('takes the system languages %j for %s', (tags, language) => {
  expect(systemLanguage(tags)).toBe(language);
});

it.each([
  ['en', ['0 files', '1 file', '1000000 files'], '1,234.5', '$1.50', '2 min 5 s'],
  ['pt-BR', ['0 arquivos', '1 arquivo', '1000000 arquivos'], '1.234,5', 'US$\u00a01,50', '2 min 5 s'],
  ['zh-CN', ['0 个文件', '1 个文件', '1000000 个文件'], '1,234.5', 'US$1.50', '2 分 5 秒'],
])('counts and writes numbers as %s does', (language, files, ...figures) => {
  setLanguage(language);
  expect([0, 1, 1e6].map((count) => t('session.files', { count }))).toEqual(files);
  expect([formatNumber(1234.5), formatUsd(1.5), formatDuration(125, { withSeconds: true })]).toEqual(figures);
});

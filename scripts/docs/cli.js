import { Cli } from '../../host/src/cli/index.ts';
import { Home, Installation } from '../../host/src/home/index.ts';
import { addCommands } from '../../host/src/main/compose-cli.ts';
import { root } from '../bundles.js';
import { code, linkTo, paragraphs, prose, sentences } from './markdown.js';

const SHARED_FLAGS = ['--json', '--owner'];

const cli = new Cli(new Home('/nonexistent'), new Installation(root), []);
addCommands(cli);
const help = cli.program.createHelp();

const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name());
const subcommandsOf = (command) => help.visibleCommands(command).filter((each) => command.commands.includes(each));
const familyOf = (command) => [command, ...subcommandsOf(command).flatMap(familyOf)];

function item(term, { description, argChoices, defaultValue, mandatory }) {
  const hasFallback = ['string', 'number'].includes(typeof defaultValue) && !description.includes('default');
  const words = sentences(
    prose(description),
    argChoices && `One of ${argChoices.map(code).join(', ')}`,
    hasFallback && `Default: ${code(defaultValue)}`,
    mandatory && 'Required',
  );
  return `- ${code(term)}: ${words}`;
}

function section(command) {
  const options = command.options.filter(({ long, hidden }) => !hidden && !SHARED_FLAGS.includes(long));
  const usage = options.length > 0 ? command.usage() : command.usage().replace('[options]', '');
  const items = [
    ...command.registeredArguments.map((argument) => item(argument.name(), argument)),
    ...options.map((option) => item(option.flags, option)),
  ];
  const synopsis = `${nameOf(command)} ${usage}`.replace(/ +/g, ' ').trim();
  return paragraphs(
    `${command.parent?.parent ? '###' : '##'} ${nameOf(command)}`,
    sentences(prose(command.description())),
    items.length > 0 && [code(synopsis), items.join('\n')].join('\n\n'),
  );
}

const commands = familyOf(cli.program);
const lacksSharedFlags = (command) =>
  command.commands.length === 0 && !command.options.some(({ long }) => long === '--json');
const exceptions = commands.filter(lacksSharedFlags).map((command) => code(nameOf(command)));

export const page = paragraphs(
  '# CLI reference',
  `Every command takes \`--json\` and \`--owner\`, except ${exceptions.join(', ')}. [Commands and API](../commands.md#conventions) has their meaning, the exit statuses and the other conventions.`,
  subcommandsOf(cli.program)
    .toSorted((a, b) => a.name().localeCompare(b.name(), 'en'))
    .map((command) => linkTo(nameOf(command), command.name()))
    .join(' · '),
  commands.map(section),
);

// The stub agent's plugin. It reads the screens that `Stub` draws; reports come in Belay's own terms.
export default {
  apiVersion: 1,
  id: 'stub',
  name: 'Stub',
  binaries: ['stub-agent'],
  setup: () => ({
    spawn: {
      accepts: ['model', 'mode', 'skipPermissions', 'prompt', 'resume'],
      choices: { model: ['small', 'large'], mode: ['plan'] },
      versionArgs: ['--version'],
      launch: ({ model, resume, prompt }) => ({
        args: [
          ...(model ? ['--model', model] : []),
          ...(resume ? ['--resume', resume] : []),
          ...(prompt ? ['--', prompt] : []),
        ],
      }),
    },
    readiness: {
      read({ cursorLine }) {
        if (cursorLine.startsWith('Allow')) return { state: 'waiting', kind: 'permission', message: cursorLine };
        if (cursorLine.startsWith('thinking')) return { state: 'busy' };
        if (cursorLine.startsWith('>')) return { state: 'ready', draft: cursorLine.slice(1).trim() };
      },
      title: (title) => title || undefined,
    },
    activity: { parse: ({ event, payload }) => (event === 'event' ? [payload] : undefined) },
  }),
};

import { Option } from '@commander-js/extra-typings';
import { AS_OWNER, type Cli } from '../cli';

export function addMcpCommand(cli: Cli): void {
  cli.program
    .command('mcp')
    .description("Serve Belay's tools to an agent, as an MCP server on stdio")
    .option('--owner', AS_OWNER)
    .addOption(new Option('--session-only', 'outside a session, offer no tools').conflicts('owner'))
    .action(async ({ sessionOnly = false }) => {
      const { serve } = await import('./serve');
      await serve(cli, { hasTools: !sessionOnly || cli.sessionToken !== undefined });
    });
}
